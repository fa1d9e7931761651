package dev.stackc.stack;

import dev.stackc.source.Span;

/**
 * A part of a stack of which nothing can be said, least of all that it is unchanged.
 *
 * @param address the resource; empty for the stack as a whole
 */
public record NotExpanded(String address, Span span, String reason, boolean pastLimit) {
    public NotExpanded(String address, Span span, String reason) {
        this(address, span, reason, false);
    }
}
