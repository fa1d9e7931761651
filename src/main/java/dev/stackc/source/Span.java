package dev.stackc.source;

import org.jspecify.annotations.Nullable;

/** The characters of a file from {@code start} up to {@code end}. */
public record Span(SourceFile file, int start, int end) {
    public int line() {
        return file.line(start);
    }

    /** From 1, in code points. */
    public int column() {
        return file.text().codePointCount(file.lineSpan(line()).start(), start) + 1;
    }

    public String text() {
        return file.text().substring(start, end);
    }

    public Span to(Span last) {
        return new Span(file, start, Math.max(end, last.end));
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
