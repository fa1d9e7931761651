package dev.stackc.filter.lookup;

import dev.stackc.filter.Family;
import dev.stackc.filter.Plugins;
import java.util.List;

/** Lists the lookup families. */
public final class LookupPlugins {
    private LookupPlugins() {}

    public static Plugins all() {
        Family structure = new StructureQueries();
        return new Plugins(
                List.of("ansible.builtin.", "ansible.legacy.", "community.general.", "ansible.utils."),
                List.of(structure),
                List.of(),
                List.of(new VariableLookups(), new FileLookups(), new ListLookups(), structure),
                List.of(new LookupFunctions()));
    }
}
