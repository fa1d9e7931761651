package dev.stackc.python;

import dev.stackc.source.Fault;
import dev.stackc.source.Limit;
import dev.stackc.value.Str;
import dev.stackc.value.TextSearch;
import dev.stackc.value.Tuple;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Python's ways to cut a string. The parts of a {@link Str} keep their source maps. */
public final class Splitting {
    private Splitting() {}

    /** {@code strip}, {@code lstrip} or {@code rstrip}; without characters, white space goes. */
    public static Str strip(Str string, @Nullable String characters, boolean left, boolean right) {
        BitSet set = null;
        if (characters != null) {
            set = new BitSet();
            characters.codePoints().forEach(set::set);
        }
        String text = string.text();
        int start = 0;
        int end = text.length();
        while (left && start < end && isAmong(text.codePointAt(start), set)) {
            start = text.offsetByCodePoints(start, 1);
        }
        while (right && start < end && isAmong(text.codePointBefore(end), set)) {
            end = text.offsetByCodePoints(end, -1);
        }
        return string.substring(start, end);
    }

    private static boolean isAmong(int c, @Nullable BitSet set) {
        return set == null ? Letters.isSpace(c) : set.get(c);
    }

    /** {@code split}: without a separator, at runs of white space. A negative count sets no bound. */
    public static List<Str> split(Str string, @Nullable String separator, int count) {
        requireSeparator(separator);
        String text = string.text();
        List<Str> parts = new ArrayList<>();
        int start = separator == null ? skip(text, 0, true) : 0;
        while (parts.size() != count) {
            int end = separator == null ? skip(text, start, false) : TextSearch.first(text, separator, start);
            if (end < 0 || end == text.length()) {
                break;
            }
            add(parts, string.substring(start, end));
            start = separator == null ? skip(text, end, true) : end + separator.length();
        }
        if (separator != null || start < text.length()) {
            parts.add(string.substring(start, text.length()));
        }
        return parts;
    }

    /** {@code rsplit}, which counts its cuts from the end. */
    static List<Str> splitFromEnd(Str string, @Nullable String separator, int count) {
        requireSeparator(separator);
        String text = string.text();
        List<Str> parts = new ArrayList<>();
        int end = separator == null ? skipBack(text, text.length(), true) : text.length();
        while (parts.size() != count) {
            int cut = separator == null ? skipBack(text, end, false) - 1 : TextSearch.last(text, separator, end);
            if (cut < 0) {
                break;
            }
            add(parts, string.substring(cut + (separator == null ? 1 : separator.length()), end));
            end = separator == null ? skipBack(text, cut, true) : cut;
        }
        if (separator != null || end > 0) {
            parts.add(string.substring(0, end));
        }
        Collections.reverse(parts);
        return parts;
    }

    /** {@code splitlines}. */
    public static List<Str> lines(Str string, boolean keepEnds) {
        String text = string.text();
        List<Str> lines = new ArrayList<>();
        int start = 0;
        for (int i = 0; i < text.length(); i++) {
            if (i >= start && isLineEnd(text.charAt(i))) {
                int next = i + (text.startsWith("\r\n", i) ? 2 : 1);
                add(lines, string.substring(start, keepEnds ? next : i));
                start = next;
            }
        }
        if (start < text.length()) {
            lines.add(string.substring(start, text.length()));
        }
        return lines;
    }

    private static boolean isLineEnd(char c) {
        return (c >= '\n' && c <= '\r') || (c >= 0x1c && c <= 0x1e) || c == 0x85 || c == 0x2028 || c == 0x2029;
    }

    static Tuple partition(Str string, String separator, boolean fromEnd) {
        requireSeparator(separator);
        String text = string.text();
        int found = fromEnd ? TextSearch.last(text, separator, text.length()) : TextSearch.first(text, separator, 0);
        int start = found >= 0 ? found : fromEnd ? 0 : text.length();
        int end = found >= 0 ? found + separator.length() : start;
        return Tuple.of(string.substring(0, start), string.substring(start, end), string.substring(end, text.length()));
    }

    private static void requireSeparator(@Nullable String separator) {
        if (separator != null && separator.isEmpty()) {
            throw Fault.evaluation("the separator must not be empty");
        }
    }

    private static void add(List<Str> parts, Str part) {
        Limit.ITEMS.check(parts.size() + 1L);
        parts.add(part);
    }

    private static int skip(String text, int from, boolean spaces) {
        int i = from;
        while (i < text.length() && Letters.isSpace(text.charAt(i)) == spaces) {
            i++;
        }
        return i;
    }

    private static int skipBack(String text, int from, boolean spaces) {
        int i = from;
        while (i > 0 && Letters.isSpace(text.charAt(i - 1)) == spaces) {
            i--;
        }
        return i;
    }

    /** Without one pair of like quotes around it; nothing inside is unescaped. */
    public static String unquoted(String text) {
        boolean quoted = text.length() > 1 && "\"'".indexOf(text.charAt(0)) >= 0 && text.endsWith(text.substring(0, 1));
        return quoted ? text.substring(1, text.length() - 1) : text;
    }
}
