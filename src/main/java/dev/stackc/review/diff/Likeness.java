package dev.stackc.review.diff;

import dev.stackc.stack.Resource;
import dev.stackc.stack.Truth;
import org.jspecify.annotations.Nullable;

/**
 * Whether a value stays the same in an update.
 *
 * @param follows the resource whose new id or attribute is the only cause of a change
 */
record Likeness(Truth same, @Nullable String follows) {
    static final Likeness SAME = new Likeness(Truth.TRUE, null);
    static final Likeness UNKNOWN = new Likeness(Truth.UNKNOWN, null);
    static final Likeness DIFFERENT = new Likeness(Truth.FALSE, null);

    static Likeness of(boolean same) {
        return same ? SAME : DIFFERENT;
    }

    boolean isSame() {
        return same == Truth.TRUE;
    }

    /** Of a value that is made of both. */
    Likeness and(Likeness other) {
        if (isSame() || other.isSame()) {
            return isSame() ? other : this;
        }
        return new Likeness(
                same.and(other.same),
                follows == null || other.follows == null ? null : same == Truth.FALSE ? follows : other.follows);
    }

    /** Of a result that may stay the same though its arguments change. */
    Likeness hedged() {
        return isSame() ? this : new Likeness(Truth.UNKNOWN, follows);
    }

    Likeness following(Resource cause) {
        return isSame() ? this : new Likeness(same, cause.address());
    }
}
