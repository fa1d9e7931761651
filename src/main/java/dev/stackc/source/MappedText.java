package dev.stackc.source;

import java.util.Arrays;

/** Builds a text together with its source map. */
public final class MappedText {
    private final StringBuilder text = new StringBuilder();
    private int[] ends = new int[4];
    private Provenance[] sources = new Provenance[4];
    private int count;

    public void append(String piece, Provenance from) {
        Limit.STRING.check((long) text.length() + piece.length());
        makeRoom(1);
        text.append(piece);
        ends[count] = text.length();
        sources[count++] = from;
    }

    /** Appends a span's own text. */
    public void append(Span span) {
        append(span.text(), Provenance.copyOf(span));
    }

    /** Appends part of a text that has a map already, keeping that map. */
    public void append(String mapped, SourceMap map, int start, int end) {
        int first = map.indexOf(start);
        int past = map.indexPast(first, end);
        int shift = text.length() - start;
        Limit.STRING.check((long) shift + end);
        makeRoom(past - first);
        text.append(mapped.substring(start, end));
        if (first < past) {
            System.arraycopy(map.sources, first, sources, count, past - first);
            sources[count] = sources[count].skip(start - map.startOf(first));
        }
        for (int index = first; index < past; index++) {
            ends[count++] = Math.min(end, map.ends[index]) + shift;
        }
    }

    private void makeRoom(int more) {
        Limit.PIECES.check(count + more - 1L);
        if (count + more > ends.length) {
            ends = Arrays.copyOf(ends, Math.max(count + more, 2 * count));
            sources = Arrays.copyOf(sources, ends.length);
        }
    }

    public int length() {
        return text.length();
    }

    public String text() {
        return text.toString();
    }

    public SourceMap map() {
        return new SourceMap(Arrays.copyOf(ends, count), Arrays.copyOf(sources, count));
    }

    public SourceFile toFile(String name) {
        return SourceFile.derived(name, text(), map());
    }
}
