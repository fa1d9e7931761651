package dev.stackc.filter.ansible;

import dev.stackc.filter.Plugins;
import java.util.List;

/** Lists Ansible's families. */
public final class AnsiblePlugins {
    private AnsiblePlugins() {}

    public static Plugins all() {
        return new Plugins(
                List.of("ansible.builtin.", "ansible.legacy."),
                List.of(
                        new LogicFilters(),
                        new DataFormatFilters(),
                        new DictFilters(),
                        new ListFilters(),
                        new RegexFilters(),
                        new EncodingFilters(),
                        new TextFilters()),
                List.of(),
                List.of(),
                List.of(new AnsibleFunctions()));
    }
}
