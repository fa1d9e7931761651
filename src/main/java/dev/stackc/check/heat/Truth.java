package dev.stackc.check.heat;

import dev.stackc.source.Span;
import dev.stackc.value.Bool;

/** The value of a condition, which may rest on a parameter that is only given at deployment. */
enum Truth {
    TRUE,
    FALSE,
    UNKNOWN;

    static Truth of(boolean value) {
        return value ? TRUE : FALSE;
    }

    Truth not() {
        return this == UNKNOWN ? UNKNOWN : of(this == FALSE);
    }

    Truth and(Truth other) {
        if (this == FALSE || other == FALSE) {
            return FALSE;
        }
        return this == TRUE ? other : UNKNOWN;
    }

    Truth or(Truth other) {
        return not().and(other.not()).not();
    }

    Term toTerm(Span span) {
        return this == UNKNOWN ? new Term.Unknown(span, Shape.BOOLEAN) : Term.of(Bool.of(this == TRUE), span);
    }
}
