package dev.stackc.source;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A text with line positions. A <em>derived</em> file (rendered output, an embedded document) also has a map back to
 * the text that produced it, so a span in it resolves to a line that somebody wrote. Compared by identity.
 */
@Stable
public final class SourceFile {
    private static final int LONG_LINE = 2000;

    private final String name;
    private final @Nullable Path path;
    private final String text;
    private final @Nullable SourceMap map;
    private volatile int @Nullable [] lineStarts;
    private volatile int @Nullable [] secondHalves;

    private SourceFile(String name, @Nullable Path path, String text, @Nullable SourceMap map) {
        this.name = name;
        this.path = path;
        this.text = text;
        this.map = map;
    }

    /** Text that has no file, such as a command-line argument. */
    public static SourceFile of(String name, String text) {
        return new SourceFile(name, null, text, null);
    }

    public static SourceFile onDisk(String name, Path path, String text) {
        return new SourceFile(name, path, text, null);
    }

    public static SourceFile derived(String name, String text, SourceMap map) {
        return new SourceFile(name, null, text, map);
    }

    /** The name shown in reports. */
    public String name() {
        return name;
    }

    public @Nullable Path path() {
        return path;
    }

    public String text() {
        return text;
    }

    public @Nullable SourceMap map() {
        return map;
    }

    public Span span(int start, int end) {
        int from = Math.max(0, Math.min(start, text.length()));
        return new Span(this, from, Math.max(from, Math.min(end, text.length())));
    }

    /** The place to report a fault of the file as a whole. */
    public Span firstLine() {
        int end = 0;
        while (end < text.length() && text.charAt(end) != '\n' && text.charAt(end) != '\r') {
            end++;
        }
        return new Span(this, 0, end);
    }

    /** The line, from 1, that holds an offset. */
    public int line(int offset) {
        int found = Arrays.binarySearch(lineStarts(), offset);
        return found >= 0 ? found + 1 : -found - 1;
    }

    /** The number of lines; a final line end starts no new one. */
    public int lineCount() {
        int[] starts = lineStarts();
        return starts[starts.length - 1] == text.length() ? starts.length - 1 : starts.length;
    }

    /** A line, from 1, without its line end. */
    public Span lineSpan(int line) {
        int[] starts = lineStarts();
        int index = Math.max(0, Math.min(line, starts.length) - 1);
        int end = index + 1 < starts.length ? starts[index + 1] : text.length();
        while (end > starts[index] && (text.charAt(end - 1) == '\n' || text.charAt(end - 1) == '\r')) {
            end--;
        }
        return new Span(this, starts[index], end);
    }

    /** Each of thousands of faults on one long line asks this, so there the surrogate pairs are found only once. */
    int codePointsBetween(int from, int to) {
        if (to - from < LONG_LINE) {
            return text.codePointCount(from, to);
        }
        int[] halves = secondHalves;
        if (halves == null) {
            halves = IntStream.range(1, text.length())
                    .filter(at -> Character.isSurrogatePair(text.charAt(at - 1), text.charAt(at)))
                    .toArray();
            secondHalves = halves;
        }
        return to - from - (countBefore(halves, to) - countBefore(halves, from));
    }

    private static int countBefore(int[] offsets, int offset) {
        int found = Arrays.binarySearch(offsets, offset);
        return found >= 0 ? found : -found - 1;
    }

    private int[] lineStarts() {
        int[] starts = lineStarts;
        if (starts == null) {
            starts = new int[64];
            int count = 1;
            for (int i = 0; i < text.length(); i++) {
                char c = text.charAt(i);
                if (c == '\n' || (c == '\r' && !text.startsWith("\n", i + 1))) {
                    if (count == starts.length) {
                        starts = Arrays.copyOf(starts, count * 2);
                    }
                    starts[count++] = i + 1;
                }
            }
            starts = Arrays.copyOf(starts, count);
            lineStarts = starts;
        }
        return starts;
    }

    @Override
    public String toString() {
        return name;
    }
}
