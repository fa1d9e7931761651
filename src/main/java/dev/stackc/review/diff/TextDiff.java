package dev.stackc.review.diff;

import com.github.difflib.DiffUtils;
import com.github.difflib.UnifiedDiffUtils;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Unified diffs that show every changed byte, line ends included. */
public final class TextDiff {
    private static final String NO_NEWLINE = "\n\\ No newline at end of file";

    /** Past this many differing lines the search for a shortest diff takes too long, and nobody reads the result. */
    private static final int MOST_LINES = 8_000;

    private TextDiff() {}

    /** The diff, each line ended by a newline; empty where the texts are equal. */
    public static String unified(String beforeName, String before, String afterName, String after) {
        if (before.equals(after)) {
            return "";
        }
        List<String> old = lines(before);
        List<String> changed = lines(after);
        int differing = differing(old, changed);
        if (differing > MOST_LINES) {
            return "--- " + beforeName + "\n+++ " + afterName + "\n\\ " + differing
                    + " lines differ, too many to show\n";
        }
        return String.join(
                        "\n",
                        UnifiedDiffUtils.generateUnifiedDiff(
                                beforeName, afterName, old, DiffUtils.diff(old, changed), 3))
                + "\n";
    }

    /** The diff without the two lines that name the files. */
    static String hunks(String before, String after) {
        String diff = unified("", before, "", after);
        return diff.substring(diff.indexOf('\n', diff.indexOf('\n') + 1) + 1);
    }

    /** How many lines of either side the other lacks. */
    static int differing(List<String> old, List<String> changed) {
        return unmatched(old, changed) + unmatched(changed, old);
    }

    private static int unmatched(List<String> lines, List<String> others) {
        Map<String, Integer> available = new HashMap<>();
        for (String line : others) {
            available.merge(line, 1, Integer::sum);
        }
        int unmatched = 0;
        for (String line : lines) {
            unmatched += available.merge(line, -1, Integer::sum) < 0 ? 1 : 0;
        }
        return unmatched;
    }

    private static List<String> lines(String text) {
        List<String> lines = new ArrayList<>(List.of(text.split("\n", -1)));
        String last = lines.remove(lines.size() - 1);
        if (!last.isEmpty()) {
            lines.add(last + NO_NEWLINE);
        }
        return lines;
    }
}
