package dev.stackc.stack;

import java.util.ArrayList;
import java.util.List;

/**
 * Whether a resource or an output exists.
 *
 * @param unknowns the conditions on which it hangs, where the truth is unknown
 */
public record Presence(Truth truth, List<Term> unknowns) {
    public static final Presence CREATED = new Presence(Truth.TRUE, List.of());
    public static final Presence NOT_CREATED = new Presence(Truth.FALSE, List.of());

    public static Presence when(Term condition) {
        return switch (condition.truthy()) {
            case TRUE -> CREATED;
            case FALSE -> NOT_CREATED;
            case UNKNOWN -> new Presence(Truth.UNKNOWN, List.of(condition));
        };
    }

    public Presence and(Presence other) {
        if (truth.and(other.truth) != Truth.UNKNOWN) {
            return truth.and(other.truth) == Truth.TRUE ? CREATED : NOT_CREATED;
        }
        List<Term> both = new ArrayList<>(unknowns);
        both.addAll(other.unknowns);
        return new Presence(Truth.UNKNOWN, both);
    }

    public boolean isCreated() {
        return truth == Truth.TRUE;
    }

    /** True too where only the cloud can tell. */
    public boolean mayBeCreated() {
        return truth != Truth.FALSE;
    }
}
