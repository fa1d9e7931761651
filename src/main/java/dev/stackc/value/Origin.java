package dev.stackc.value;

import dev.stackc.source.Diagnostic;
import dev.stackc.source.Span;
import org.jspecify.annotations.Nullable;

/**
 * Where a scalar came from. It takes no part in equality.
 *
 * @param span where a variable file wrote it
 * @param caveat a warning to report if the value reaches the output or a condition
 */
public record Origin(@Nullable Span span, @Nullable Diagnostic caveat) {
    public static final Origin UNKNOWN = new Origin(null, null);
}
