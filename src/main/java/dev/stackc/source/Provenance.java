package dev.stackc.source;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What wrote a piece of output.
 *
 * @param span the template text or expression
 * @param verbatim whether the output equals the span character for character, so offsets carry over
 * @param reads the variables that the expression read
 * @param value where the printed value was written, if it came unchanged from a variable file
 */
public record Provenance(
        Span span,
        boolean verbatim,
        @Nullable Trail trail,
        List<String> reads,
        @Nullable Span value) {
    public static Provenance copyOf(Span span) {
        return new Provenance(span, true, null, List.of(), null);
    }

    public static Provenance madeBy(Span span) {
        return new Provenance(span, false, null, List.of(), null);
    }

    /** The provenance of the part of the output that starts {@code skipped} characters in. */
    Provenance skip(int skipped) {
        return verbatim && skipped > 0
                ? new Provenance(span.file().span(span.start() + skipped, span.end()), true, trail, reads, value)
                : this;
    }
}
