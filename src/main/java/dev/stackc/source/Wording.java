package dev.stackc.source;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;

/** Phrases that the messages share. */
public final class Wording {
    private static final int LONGEST = 120;

    private Wording() {}

    /** A text in quotes and on one line, cut short where it is long. */
    public static String quote(String text) {
        return "\"" + clipped(text, LONGEST).replace("\n", "\\n") + "\"";
    }

    /** At most so many characters, and then three dots. */
    public static String clipped(String text, int most) {
        boolean fits = text.codePointCount(0, text.length()) <= most;
        return fits ? text : text.substring(0, text.offsetByCodePoints(0, most)) + "...";
    }

    /** Such as "1 target" or "2 targets". */
    public static String count(int number, String noun) {
        return number + " " + noun + (number == 1 ? "" : "s");
    }

    /** Such as {@code "a", "b" or "c"}. */
    public static String series(Collection<String> names, String conjunction) {
        List<String> quoted = new ArrayList<>();
        for (String name : names) {
            quoted.add(quote(name));
        }
        return joined(quoted, conjunction);
    }

    /** Such as {@code a, b and 3 more}. */
    public static String some(List<String> words, int most) {
        return words.size() <= most
                ? String.join(", ", words)
                : String.join(", ", words.subList(0, most)) + " and " + (words.size() - most) + " more";
    }

    /** Such as {@code a, b or c}. */
    public static String joined(List<String> words, String conjunction) {
        int last = words.size() - 1;
        return last < 1
                ? String.join("", words)
                : String.join(", ", words.subList(0, last)) + " " + conjunction + " " + words.get(last);
    }
}
