package dev.stackc.filter.lookup;

import dev.stackc.filter.Plugins;
import java.util.List;

/** Lists the lookup families. */
public final class LookupPlugins {
    private LookupPlugins() {}

    public static Plugins all() {
        return new Plugins(
                List.of("ansible.builtin.", "ansible.legacy."),
                List.of(),
                List.of(),
                List.of(),
                List.of(new LookupFunctions()));
    }
}
