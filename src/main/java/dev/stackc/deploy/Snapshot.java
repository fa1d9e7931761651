package dev.stackc.deploy;

import dev.stackc.value.Dict;
import dev.stackc.value.Value;
import java.util.Set;

/**
 * Everything that defines a stack, as JSON data, so that ours and the live one can be compared.
 *
 * @param files nested templates as mappings, and other files as text, by the name that templates use
 * @param settings sections such as "parameters" and "tags", each a mapping
 * @param hidden the names of the parameters that any of its templates hides
 */
public record Snapshot(Value template, Dict files, Dict settings, Set<String> hidden) {
    public static final String PARAMETERS = "parameters";
    public static final String PARAMETER_DEFAULTS = "parameter_defaults";
    public static final String TAGS = "tags";

    /** A stack that does not exist. */
    public static Snapshot empty() {
        return new Snapshot(new Dict(), new Dict(), new Dict(), Set.of());
    }

    /** All of it as one mapping. The paths of secrets start here. */
    public Dict tree() {
        Dict tree = new Dict();
        tree.put("template", template);
        tree.put("files", files);
        tree.put("settings", settings);
        return tree;
    }

    public boolean sameAs(Snapshot other) {
        return Json.same(tree(), other.tree());
    }
}
