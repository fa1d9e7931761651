package dev.stackc.check.heat;

import dev.stackc.value.Str;

/** Bounds the values that parameters and {@code repeat} multiply. Past the bound, their results count as unknown. */
final class Expansion {
    private long valuesLeft = 1_000_000;

    /** Whether there is room for one more copy of a value. */
    boolean allows(Term term) {
        valuesLeft -= term instanceof Term.Scalar scalar && scalar.value() instanceof Str text
                ? 1 + text.text().length() / 50
                : 1;
        for (Term item : term.items()) {
            if (!allows(item)) {
                return false;
            }
        }
        for (Term.Field field : term.fields().values()) {
            if (!allows(field.value())) {
                return false;
            }
        }
        return valuesLeft >= 0;
    }
}
