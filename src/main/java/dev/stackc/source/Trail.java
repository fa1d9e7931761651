package dev.stackc.source;

import org.jspecify.annotations.Nullable;

/** The includes, macro calls, loops and branches around a piece of output, innermost first. */
public record Trail(Step step, Span span, @Nullable Trail outer) {
    /** What led one level deeper. */
    public enum Step {
        INCLUDE,
        MACRO,
        LOOP,
        BRANCH
    }
}
