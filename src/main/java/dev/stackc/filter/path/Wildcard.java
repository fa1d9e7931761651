package dev.stackc.filter.path;

import dev.stackc.python.regex.PythonRegex;
import dev.stackc.source.Budget;

/** One name of a {@code glob} pattern, with {@code *}, {@code ?} and {@code [...]}. */
public final class Wildcard {
    private final boolean matchesHidden;
    private final PythonRegex regex;

    public Wildcard(String pattern, Budget budget) {
        matchesHidden = pattern.startsWith(".");
        StringBuilder translated = new StringBuilder("(?s)");
        for (int i = 0; i < pattern.length(); i++) {
            char c = pattern.charAt(i);
            int members = i + (pattern.startsWith("!", i + 1) ? 2 : 1);
            int close = c == '[' ? pattern.indexOf(']', members + 1) : -1;
            if (close >= 0) {
                translated
                        .append(members > i + 1 ? "[^" : "[")
                        .append(PythonRegex.backslashed(pattern.substring(members, close), "\\^"))
                        .append(']');
                i = close;
            } else {
                translated.append(c == '*' ? ".*" : c == '?' ? "." : PythonRegex.escape(String.valueOf(c)));
            }
        }
        regex = PythonRegex.compile(translated.toString(), false, false).chargedTo(budget);
    }

    public static boolean appearsIn(String name) {
        return name.contains("*") || name.contains("?") || name.contains("[");
    }

    public boolean matches(String name) {
        return (matchesHidden || !name.startsWith(".")) && regex.matchesWhole(name);
    }
}
