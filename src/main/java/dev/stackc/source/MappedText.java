package dev.stackc.source;

import java.util.ArrayList;
import java.util.List;

/** Builds a text together with its source map. */
public final class MappedText {
    private final StringBuilder text = new StringBuilder();
    private final List<SourceMap.Segment> segments = new ArrayList<>();

    public void append(String piece, Provenance from) {
        Limit.STRING.check((long) text.length() + piece.length());
        Limit.PIECES.check(segments.size());
        int start = text.length();
        text.append(piece);
        segments.add(new SourceMap.Segment(start, text.length(), from));
    }

    /** Appends a span's own text. */
    public void append(Span span) {
        append(span.text(), Provenance.copyOf(span));
    }

    /** Appends part of a text that has a map already, keeping that map. */
    public void append(String mapped, SourceMap map, int start, int end) {
        List<SourceMap.Segment> parts = map.between(start, end);
        int shift = text.length() - start;
        Limit.STRING.check((long) shift + end);
        Limit.PIECES.check(segments.size() + parts.size() - 1L);
        text.append(mapped.substring(start, end));
        for (SourceMap.Segment segment : parts) {
            int from = Math.max(start, segment.start());
            segments.add(new SourceMap.Segment(
                    from + shift,
                    Math.min(end, segment.end()) + shift,
                    segment.from().skip(from - segment.start())));
        }
    }

    public int length() {
        return text.length();
    }

    public String text() {
        return text.toString();
    }

    public SourceMap map() {
        return new SourceMap(segments);
    }

    public SourceFile toFile(String name) {
        return SourceFile.derived(name, text(), map());
    }
}
