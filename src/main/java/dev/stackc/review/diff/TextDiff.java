package dev.stackc.review.diff;

import com.github.difflib.DiffUtils;
import com.github.difflib.UnifiedDiffUtils;
import com.github.difflib.algorithm.DiffAlgorithmListener;
import com.github.difflib.patch.AbstractDelta;
import com.github.difflib.patch.Patch;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;

/** Unified diffs that show every changed byte, line ends included. */
public final class TextDiff {
    private static final String NO_NEWLINE = "\n\\ No newline at end of file";

    /** The search for a shortest diff takes lines times differences steps.  */
    private static final long MOST_STEPS = 40_000_000;

    /** Nobody reads more. */
    private static final int MOST_LINES = 8_000;

    private TextDiff() {}

    /** The diff, each line ended by a newline; empty where the texts are equal. */
    public static String unified(String beforeName, String before, String afterName, String after) {
        if (before.equals(after)) {
            return "";
        }
        String from = oneLine(beforeName);
        String to = oneLine(afterName);
        List<String> old = lines(before);
        List<String> changed = lines(after);
        Optional<List<AbstractDelta<String>>> deltas = deltas(old, changed);
        if (deltas.isEmpty()) {
            return "--- " + from + "\n+++ " + to + "\n\\ too many lines differ to show\n";
        }
        Patch<String> patch = new Patch<>();
        deltas.get().forEach(patch::addDelta);
        return String.join("\n", UnifiedDiffUtils.generateUnifiedDiff(from, to, old, patch, 3)) + "\n";
    }

    static String oneLine(String name) {
        return name.replace("\n", "\\n").replace("\r", "\\r");
    }

    /** A shortest way from one list to the other; empty where that is too long to find or to show. */
    public static Optional<List<AbstractDelta<String>>> deltas(List<String> old, List<String> changed) {
        long most = Math.max(16, Math.min(MOST_LINES, MOST_STEPS / (1L + old.size() + changed.size())));
        DiffAlgorithmListener bound = new DiffAlgorithmListener() {
            @Override
            public void diffStart() {}

            @Override
            public void diffStep(int differences, int atMost) {
                if (differences > most) {
                    throw new CancellationException();
                }
            }

            @Override
            public void diffEnd() {}
        };
        try {
            return Optional.of(DiffUtils.diff(old, changed, bound).getDeltas());
        } catch (CancellationException tooLong) {
            return Optional.empty();
        }
    }

    /** The diff without the two lines that name the files. */
    static String hunks(String before, String after) {
        String diff = unified("", before, "", after);
        return diff.substring(diff.indexOf('\n', diff.indexOf('\n') + 1) + 1);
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
