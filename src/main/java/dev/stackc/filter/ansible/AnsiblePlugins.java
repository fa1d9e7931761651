package dev.stackc.filter.ansible;

import dev.stackc.filter.Plugins;
import dev.stackc.filter.jmespath.JsonQueryFilter;
import dev.stackc.filter.path.FileTests;
import dev.stackc.filter.path.PathFilters;
import java.util.List;

/** Lists Ansible's families. */
public final class AnsiblePlugins {
    private AnsiblePlugins() {}

    public static Plugins all() {
        return new Plugins(
                List.of("ansible.builtin.", "ansible.legacy.", "community.general."),
                List.of(
                        new LogicFilters(),
                        new DataFormatFilters(),
                        new DictFilters(),
                        new ListFilters(),
                        new RegexFilters(),
                        new EncodingFilters(),
                        new AnsibleTextFilters(),
                        new PathFilters(),
                        new MathFilters(),
                        new TimeFilters(),
                        new RandomFilters(),
                        new SecretFilters(),
                        new JsonQueryFilter()),
                List.of(new ValueTests(), new ResultTests(), new FileTests()),
                List.of(),
                List.of(new AnsibleFunctions()));
    }
}
