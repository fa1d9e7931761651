package dev.stackc.review.cause;

import dev.stackc.source.Span;

/** A line that somebody wrote, and that brought a change. */
public record Cause(Role role, Span line) {
    /** How sure the link is. */
    public enum Role {
        /** The line was added or changed. */
        EDITED,
        /** The line is gone; its number is that of the base. */
        DELETED,
        /** No edit is known: the line is only where the changed text or value comes from. */
        WRITTEN
    }

    public static Cause at(Role role, Span place) {
        return new Cause(role, place.file().lineSpan(place.line()));
    }
}
