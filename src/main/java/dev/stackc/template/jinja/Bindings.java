package dev.stackc.template.jinja;

import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * How one scope of a template's text first mentions each name. Jinja decides from this, before it runs anything, that a
 * name which a scope assigns before it reads it is the scope's own: until then it is undefined, even in inner scopes.
 * Filled while parsing, and never changed afterwards.
 */
final class Bindings {
    private final @Nullable Bindings outer;
    private final Map<String, Boolean> assignedFirst = new HashMap<>();

    /** Whether an {@code if} of this scope encloses what is being parsed. */
    boolean conditional;

    Bindings(@Nullable Bindings outer) {
        this.outer = outer;
    }

    void read(String name) {
        assignedFirst.putIfAbsent(name, false);
    }

    void assign(String name) {
        assignedFirst.putIfAbsent(name, !conditional);
    }

    /** Whether a variable of that name cannot be seen from here. */
    boolean hides(String name) {
        boolean hidden = false;
        for (Bindings scope = this; scope != null; scope = scope.outer) {
            hidden = scope.assignedFirst.getOrDefault(name, hidden);
        }
        return hidden;
    }
}
