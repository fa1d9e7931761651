package dev.stackc.source;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** Says for every character of a derived text what wrote it. Immutable; made by {@link MappedText}. */
public final class SourceMap {
    private final List<Segment> segments;

    /** Output from {@code start} up to {@code end}. It is empty where an expression printed nothing. */
    public record Segment(int start, int end, Provenance from) {}

    SourceMap(List<Segment> segments) {
        this.segments = List.copyOf(segments);
    }

    /** Maps a whole text to one span, for content that was decoded and has no positions of its own. */
    public static SourceMap whole(int length, Span span) {
        return new SourceMap(List.of(new Segment(0, length, Provenance.madeBy(span))));
    }

    public List<Segment> segments() {
        return segments;
    }

    /** The segment that holds an offset, the last one past the end, and null in an empty map. */
    public @Nullable Segment at(int offset) {
        return segments.isEmpty() ? null : segments.get(Math.min(indexOf(offset), segments.size() - 1));
    }

    /** The segments that overlap a range, and the empty ones inside it or at its end. */
    public List<Segment> between(int start, int end) {
        int first = indexOf(start);
        int last = first;
        while (last < segments.size()
                && (segments.get(last).start() < end || segments.get(last).end() == end)) {
            last++;
        }
        return segments.subList(first, last);
    }

    /** The source of a range. A range that was written in several places resolves to the first. */
    public @Nullable Span resolve(int start, int end) {
        Segment first = at(start);
        if (first == null) {
            return null;
        }
        Span head = within(first, start, end);
        Segment last = end > first.end() ? at(end - 1) : null;
        if (last == null) {
            return head;
        }
        Span tail = within(last, last.start(), end);
        return tail.file().equals(head.file()) ? head.to(tail) : head;
    }

    private static Span within(Segment segment, int start, int end) {
        Span span = segment.from().span();
        if (!segment.from().verbatim()) {
            return span;
        }
        int shift = span.start() - segment.start();
        return span.file().span(Math.min(start, segment.end()) + shift, Math.min(end, segment.end()) + shift);
    }

    /** The index of the first segment that ends after an offset. */
    private int indexOf(int offset) {
        int low = 0;
        int high = segments.size();
        while (low < high) {
            int middle = (low + high) >>> 1;
            if (segments.get(middle).end() > offset) {
                high = middle;
            } else {
                low = middle + 1;
            }
        }
        return low;
    }
}
