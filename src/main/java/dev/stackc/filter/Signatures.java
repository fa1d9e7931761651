package dev.stackc.filter;

import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The built-ins of one family. Immutable. */
public final class Signatures {
    private final Map<String, Signature> byName = new HashMap<>();

    /** Each is a short name, with its {@linkplain Signature#written parameters} in brackets if it has any. */
    public Signatures(String... declarations) {
        for (String declared : declarations) {
            int open = declared.indexOf('(');
            Signature signature = open < 0
                    ? new Signature(declared, "")
                    : new Signature(declared.substring(0, open), declared.substring(open + 1, declared.length() - 1));
            byName.put(signature.name(), signature);
        }
    }

    public @Nullable Signature find(String name) {
        return byName.get(name);
    }

    public Collection<Signature> all() {
        return Collections.unmodifiableCollection(byName.values());
    }
}
