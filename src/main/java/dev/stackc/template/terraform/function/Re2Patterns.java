package dev.stackc.template.terraform.function;

import com.google.re2j.PatternSyntaxException;
import dev.stackc.source.Fault;
import dev.stackc.source.Limit;
import dev.stackc.source.Unsupported;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Compiles the regular expressions of Go with RE2/J, and keeps from it the two kinds on which it would not end. */
final class Re2Patterns {
    private static final int MOST = 1000;

    /** Quoted text, an escape, a class, a count, or any other character. */
    private static final Pattern PIECE = Pattern.compile(
            "(?s)\\\\Q.*?(?:\\\\E|\\z)|\\\\[xpP]\\{[^}]*+}|\\\\.|\\[\\^?+]?+(?:\\[:\\^?\\w++:]|\\\\.|[^]])*+]?|\\{(\\d{1,4})(?:,(\\d{1,4})?)?}|.");

    private static final String CHARACTER = "\\\\x\\{0*\\p{XDigit}{1,6}}|\\\\x\\p{XDigit}{2}|\\\\.|.";
    private static final Pattern RANGE = Pattern.compile("(?s)(" + CHARACTER + ")(?:-(?!])(" + CHARACTER + "))?");

    /** Nine letters of Old Church Slavonic, whose other cases RE2/J looks for without end. */
    private static final int FIRST_UNFOLDABLE = 0x1C80;

    private static final int LAST_UNFOLDABLE = 0x1C88;

    private Re2Patterns() {}

    static com.google.re2j.Pattern compile(String pattern) {
        requireSmallCounts(pattern);
        boolean ignoresCase = Pattern.compile("\\(\\?[msU]*+i").matcher(pattern).find();
        try {
            return com.google.re2j.Pattern.compile(ignoresCase ? foldable(pattern) : pattern);
        } catch (PatternSyntaxException malformed) {
            throw Fault.evaluation("the regular expression is not valid: " + malformed.getDescription());
        }
    }

    /** A range that runs across the nine letters goes round them. */
    private static String foldable(String pattern) {
        StringBuilder safe = new StringBuilder();
        for (Matcher piece = PIECE.matcher(pattern); piece.find(); ) {
            for (Matcher range = RANGE.matcher(piece.group()); range.find(); ) {
                int low = codePoint(range.group(1));
                int high = range.group(2) == null ? low : codePoint(range.group(2));
                if (low < FIRST_UNFOLDABLE
                        && high > LAST_UNFOLDABLE
                        && piece.group().startsWith("[")) {
                    safe.append(range.group(1)).append("-\\x{1C7F}\\x{1C89}-").append(range.group(2));
                } else if (isUnfoldable(low) || isUnfoldable(high)) {
                    throw Unsupported.fault("stackc cannot ignore the case of the letters U+1C80 to U+1C88");
                } else {
                    safe.append(range.group());
                }
            }
        }
        return safe.toString();
    }

    private static boolean isUnfoldable(int codePoint) {
        return codePoint >= FIRST_UNFOLDABLE && codePoint <= LAST_UNFOLDABLE;
    }

    private static int codePoint(String written) {
        if (written.length() > 3 && written.startsWith("\\x")) {
            return Integer.parseInt(written.substring(2).replaceAll("[{}]", ""), 16);
        }
        return written.codePointBefore(written.length());
    }

    /** Go refuses counted repetitions that multiply to more than 1000. RE2/J would write them all out. */
    private static void requireSmallCounts(String pattern) {
        Deque<Long> outerGroups = new ArrayDeque<>();
        long largestInGroup = 1;
        long lastItem = 1;
        for (Matcher piece = PIECE.matcher(pattern); piece.find(); ) {
            if (piece.group(1) != null) {
                lastItem *= Math.max(1, Integer.parseInt(piece.group(piece.group(2) == null ? 1 : 2)));
            } else if (piece.group().equals("(")) {
                outerGroups.push(largestInGroup);
                Limit.NESTING.check(outerGroups.size());
                largestInGroup = 1;
                lastItem = 1;
            } else if (piece.group().equals(")") && !outerGroups.isEmpty()) {
                lastItem = largestInGroup;
                largestInGroup = outerGroups.pop();
            } else {
                lastItem = 1;
            }
            largestInGroup = Math.max(largestInGroup, lastItem);
            if (lastItem > MOST) {
                throw Fault.evaluation("the regular expression is not valid: its counts multiply to more than " + MOST);
            }
        }
    }
}
