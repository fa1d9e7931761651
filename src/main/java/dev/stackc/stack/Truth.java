package dev.stackc.stack;

import dev.stackc.source.Span;
import dev.stackc.value.Bool;
import java.util.List;

/** The value of a condition, which may rest on a parameter that is only given at deployment. */
public enum Truth {
    TRUE,
    FALSE,
    UNKNOWN;

    public static Truth of(boolean value) {
        return value ? TRUE : FALSE;
    }

    public Truth not() {
        return this == UNKNOWN ? UNKNOWN : of(this == FALSE);
    }

    public Truth and(Truth other) {
        if (this == FALSE || other == FALSE) {
            return FALSE;
        }
        return this == TRUE ? other : UNKNOWN;
    }

    public Truth or(Truth other) {
        return not().and(other.not()).not();
    }

    /** A boolean, or else the call that only the cloud can decide. */
    public Term toTerm(Span span, String function, List<Term> operands) {
        return this == UNKNOWN
                ? new Term.Unknown(span, Shape.BOOLEAN, function, operands)
                : Term.of(Bool.of(this == TRUE), span);
    }
}
