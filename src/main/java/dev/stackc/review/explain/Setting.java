package dev.stackc.review.explain;

import dev.stackc.source.Span;
import dev.stackc.value.Str;
import dev.stackc.value.Value;
import org.jspecify.annotations.Nullable;

/**
 * A variable's value, with secrets masked, and the place that sets it.
 *
 * @param value null where it is not set, or cannot be worked out
 * @param place null where it is not set
 * @param secret whether a secret went into it
 */
public record Setting(
        String name, @Nullable Value value, @Nullable Span place, boolean secret) {
    /** Shown in place of a secret. */
    public static final Str MASK = Str.of("(secret)");
}
