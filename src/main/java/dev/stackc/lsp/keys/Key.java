package dev.stackc.lsp.keys;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** A resource type, or a key of a mapping, with what its catalog says of it. */
public interface Key {
    String name();

    /** Short phrases, such as "required". */
    List<String> facts();

    /** The values that it is limited to; empty where there is no such list. */
    List<String> allowed();

    /** The keys of its mapping, or of the mappings in its list. */
    List<Key> children();

    default @Nullable Key child(String name) {
        return children().stream()
                .filter(each -> each.name().equals(name))
                .findFirst()
                .orElse(null);
    }
}
