package dev.stackc.source;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The characters of a file from {@code start} up to {@code end}. */
@Stable
public record Span(SourceFile file, int start, int end) {
    public int line() {
        return file.line(start);
    }

    /** From 1, in code points. */
    public int column() {
        return file.codePointsBetween(file.lineSpan(line()).start(), start) + 1;
    }

    public String text() {
        return file.text().substring(start, end);
    }

    public Span to(Span last) {
        return new Span(file, start, Math.max(end, last.end));
    }

    /** Without whitespace at either end, and without a byte-order mark. */
    public Span stripped() {
        String text = text();
        int from = ByteOrderMark.end(text);
        from = text.length() - text.substring(from).stripLeading().length();
        return file.span(start + from, start + text.stripTrailing().length());
    }

    /** The parts between separators, empty ones included. */
    public List<Span> split(char separator) {
        List<Span> parts = new ArrayList<>();
        int from = start;
        for (int at = start; at <= end; at++) {
            if (at == end || file.text().charAt(at) == separator) {
                parts.add(new Span(file, from, at));
                from = at + 1;
            }
        }
        return parts;
    }

    public boolean contains(Span other) {
        return file.equals(other.file) && start <= other.start && other.end <= end;
    }

    /** One step towards the author: the span that produced this one, or null where the file is not derived. */
    public @Nullable Span producer() {
        SourceMap map = file.map();
        return map == null ? null : map.resolve(start, end);
    }

    /** The span that somebody wrote, through any number of derived files. */
    public Span origin() {
        Span producer = producer();
        return producer == null ? this : producer.origin();
    }

    /** The origin as {@code file:line}. */
    public String location() {
        Span origin = origin();
        return origin.file.name() + ":" + origin.line();
    }

    // Written out because the generated methods link through invokedynamic, which slows start-up.
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Span span && file.equals(span.file) && start == span.start && end == span.end;
    }

    @Override
    public int hashCode() {
        return (file.hashCode() * 31 + start) * 31 + end;
    }

    @Override
    public String toString() {
        return file.name() + ":" + line() + ":" + column();
    }
}
