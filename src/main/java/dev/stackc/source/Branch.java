package dev.stackc.source;

import org.jspecify.annotations.Nullable;

/**
 * A part of a template that may or may not run: an arm of an {@code if}, or a loop's body.
 *
 * @param tag the tag that opens it
 */
public record Branch(Span tag, Span body) {
    // Written out because the generated methods link through invokedynamic, which slows start-up.
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Branch branch && tag.equals(branch.tag) && body.equals(branch.body);
    }

    @Override
    public int hashCode() {
        return tag.hashCode();
    }
}
