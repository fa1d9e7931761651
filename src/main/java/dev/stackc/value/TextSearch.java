package dev.stackc.value;

/** Finds one string in another in linear time, where the JDK's search is quadratic for a long needle. */
public final class TextSearch {
    private static final int SHORT = 32;

    private TextSearch() {}

    /** The first offset of {@code part} at or after {@code from}, or -1. */
    public static int first(String text, String part, int from) {
        if (part.length() <= SHORT) {
            return text.indexOf(part, from);
        }
        int end = scan(text, part, from, text.length() - from, 1);
        return end < 0 ? -1 : end - part.length() + 1;
    }

    /** The last offset of a {@code part} that ends at or before {@code end}, or -1. */
    public static int last(String text, String part, int end) {
        return part.length() <= SHORT
                ? text.lastIndexOf(part, end - part.length())
                : scan(text, part, end - 1, end, -1);
    }

    /** Knuth-Morris-Pratt in either direction; gives the offset at which the match was completed. */
    private static int scan(String text, String part, int start, int count, int direction) {
        if (part.length() > count) {
            return -1;
        }
        int origin = direction > 0 ? 0 : part.length() - 1;
        int[] border = new int[part.length()];
        int matched = 0;
        for (int i = 1; i < part.length(); i++) {
            char c = part.charAt(origin + direction * i);
            while (matched > 0 && c != part.charAt(origin + direction * matched)) {
                matched = border[matched - 1];
            }
            matched += c == part.charAt(origin + direction * matched) ? 1 : 0;
            border[i] = matched;
        }
        matched = 0;
        for (int i = 0; i < count; i++) {
            char c = text.charAt(start + direction * i);
            while (matched > 0 && c != part.charAt(origin + direction * matched)) {
                matched = border[matched - 1];
            }
            matched += c == part.charAt(origin + direction * matched) ? 1 : 0;
            if (matched == part.length()) {
                return start + direction * i;
            }
        }
        return -1;
    }
}
