package dev.stackc.lsp.assist;

import dev.stackc.lsp.keys.Catalogs;
import dev.stackc.lsp.keys.Key;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The mapping that a caret is in, where a catalog knows it.
 *
 * @param type the resource type whose properties these are; null in {@code stackc.yaml}
 */
record KeyPlace(Key mapping, @Nullable String type, boolean heat) {
    /** Heat writes its keys in small letters, and CloudFormation with a capital. */
    static @Nullable KeyPlace of(Caret caret, Indentation around, Catalogs catalogs) {
        List<Indentation.Entry> ancestors = around.ancestors();
        if (caret.isInProjectFile()) {
            return descend(catalogs.projectFile(), ancestors, null, false);
        }
        // From the inside out, since a group's resource_def has a type and properties of its own.
        for (int i = ancestors.size() - 1; i >= 0; i--) {
            boolean heat = ancestors.get(i).key().equals("properties");
            if (heat || ancestors.get(i).key().equals("Properties")) {
                for (Indentation.Entry sibling : around.siblings(ancestors.get(i))) {
                    if (sibling.key().equals(heat ? "type" : "Type")) {
                        return descend(
                                catalogs.type(sibling.value(), heat),
                                ancestors.subList(i + 1, ancestors.size()),
                                sibling.value(),
                                heat);
                    }
                }
            }
        }
        return null;
    }

    private static @Nullable KeyPlace descend(
            @Nullable Key root, List<Indentation.Entry> way, @Nullable String type, boolean heat) {
        Key key = root;
        for (Indentation.Entry step : way) {
            key = key == null ? null : key.child(step.key());
        }
        return key == null ? null : new KeyPlace(key, type, heat);
    }

    /** Whether the entry gives a resource its type. */
    static boolean namesType(Indentation around) {
        Indentation.Entry own = around.own();
        List<Indentation.Entry> ancestors = around.ancestors();
        if (own == null || !own.key().equalsIgnoreCase("type") || ancestors.size() < 2) {
            return false;
        }
        return ancestors.get(ancestors.size() - 2).key().equalsIgnoreCase("resources")
                || ancestors.get(ancestors.size() - 1).key().matches("resource_def|resource");
    }
}
