package dev.stackc.source;

import java.util.AbstractList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Says for every character of a derived text what wrote it. Immutable; made by {@link MappedText}. */
public final class SourceMap {
    /** Each segment starts where the one before it ends. Arrays, since every macro and filter copies its text's map. */
    final int[] ends;

    final Provenance[] sources;

    /** Output from {@code start} up to {@code end}. It is empty where an expression printed nothing. */
    public record Segment(int start, int end, Provenance from) {}

    SourceMap(int[] ends, Provenance[] sources) {
        this.ends = ends;
        this.sources = sources;
    }

    /** Maps a whole text to one span, for content that was decoded and has no positions of its own. */
    public static SourceMap whole(int length, Span span) {
        return new SourceMap(new int[] {length}, new Provenance[] {Provenance.madeBy(span)});
    }

    public List<Segment> segments() {
        return segments(0, ends.length);
    }

    private List<Segment> segments(int first, int past) {
        return new AbstractList<>() {
            @Override
            public Segment get(int index) {
                return segment(first + Objects.checkIndex(index, size()));
            }

            @Override
            public int size() {
                return past - first;
            }
        };
    }

    private Segment segment(int index) {
        return new Segment(startOf(index), ends[index], sources[index]);
    }

    int startOf(int index) {
        return index == 0 ? 0 : ends[index - 1];
    }

    /** The segment that holds an offset, the last one past the end, and null in an empty map. */
    public @Nullable Segment at(int offset) {
        return ends.length == 0 ? null : segment(Math.min(indexOf(offset), ends.length - 1));
    }

    /** The segments that overlap a range, and the empty ones inside it or at its end. */
    public List<Segment> between(int start, int end) {
        int first = indexOf(start);
        return segments(first, indexPast(first, end));
    }

    /** The index after the last segment of a range. */
    int indexPast(int first, int end) {
        int past = first;
        while (past < ends.length && (startOf(past) < end || ends[past] == end)) {
            past++;
        }
        return past;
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
    int indexOf(int offset) {
        int low = 0;
        int high = ends.length;
        while (low < high) {
            int middle = (low + high) >>> 1;
            if (ends[middle] > offset) {
                high = middle;
            } else {
                low = middle + 1;
            }
        }
        return low;
    }
}
