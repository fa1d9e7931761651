package dev.stackc.filter.jinja;

import dev.stackc.filter.Plugins;
import java.util.List;

/** Lists Jinja's families. */
public final class JinjaPlugins {
    private JinjaPlugins() {}

    public static Plugins all() {
        return new Plugins(
                List.of("ansible.builtin.", "ansible.legacy."),
                List.of(
                        new ValueFilters(),
                        new NumberFilters(),
                        new TextFilters(),
                        new SequenceFilters(),
                        new MappingFilters(),
                        new OrderFilters(),
                        new WebFilters()),
                List.of(new TypeTests(), new ComparisonTests()),
                List.of(),
                List.of(new Globals()));
    }
}
