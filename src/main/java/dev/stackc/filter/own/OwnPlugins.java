package dev.stackc.filter.own;

import dev.stackc.filter.Plugins;
import java.util.List;

/** What stackc adds. No collection's name stands before these. */
public final class OwnPlugins {
    private OwnPlugins() {}

    public static Plugins all() {
        return new Plugins(List.of(), List.of(new EditFilter()), List.of(), List.of(), List.of(new Refusal()));
    }
}
