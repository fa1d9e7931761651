package dev.stackc.template.jinja;

/**
 * Thrown by a deferred value that nobody can know yet. It is no fault, so no filter and no {@code default} takes it for
 * a missing value.
 */
public final class Undecidable extends RuntimeException {
    /** What is known of the value all the same. */
    public enum Certainty {
        NOTHING,
        /** It is defined. */
        PRESENT,
        /** It is defined, is not none, and counts as true. */
        TRUTHY
    }

    private final Certainty certainty;

    /** The reason is a sentence for the user. */
    public Undecidable(String reason, Certainty certainty) {
        super(reason, null, false, false);
        this.certainty = certainty;
    }

    Certainty certainty() {
        return certainty;
    }
}
