package dev.stackc.filter.jinja;

import dev.stackc.filter.Plugins;
import java.util.List;

/** Lists Jinja's families. */
public final class JinjaPlugins {
    private JinjaPlugins() {}

    public static Plugins all() {
        return new Plugins(
                List.of("ansible.builtin.", "ansible.legacy."),
                List.of(new BasicFilters()),
                List.of(new TypeTests()),
                List.of(),
                List.of(new Globals()));
    }
}
