package dev.stackc.review.cause;

import com.github.difflib.patch.AbstractDelta;
import dev.stackc.review.diff.TextDiff;
import dev.stackc.source.SourceFile;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The runs of lines in which two texts differ. */
public record LineEdits(List<Edit> edits) {
    /** Lines from 1, each range without its end. One of the two may be empty. */
    public record Edit(int oldFrom, int oldTo, int newFrom, int newTo) {
        List<Edit> split() {
            return oldTo - oldFrom != newTo - newFrom
                    ? List.of(this)
                    : IntStream.range(0, oldTo - oldFrom)
                            .mapToObj(i -> new Edit(oldFrom + i, oldFrom + i + 1, newFrom + i, newFrom + i + 1))
                            .toList();
        }

        int from(boolean earlier) {
            return earlier ? oldFrom : newFrom;
        }

        int to(boolean earlier) {
            return earlier ? oldTo : newTo;
        }
    }

    /** A null side is a file that does not exist. Texts that differ too much to compare are one edit. */
    public static LineEdits between(@Nullable SourceFile before, @Nullable SourceFile after) {
        List<String> old = before == null ? List.of() : before.text().lines().toList();
        List<String> changed = after == null ? List.of() : after.text().lines().toList();
        Optional<List<AbstractDelta<String>>> deltas =
                old.isEmpty() || changed.isEmpty() ? Optional.empty() : TextDiff.deltas(old, changed);
        return new LineEdits(deltas.map(
                        found -> found.stream().map(LineEdits::edit).toList())
                .orElse(old.equals(changed) ? List.of() : List.of(new Edit(1, old.size() + 1, 1, changed.size() + 1))));
    }

    private static Edit edit(AbstractDelta<String> delta) {
        int old = delta.getSource().getPosition() + 1;
        int changed = delta.getTarget().getPosition() + 1;
        return new Edit(
                old,
                old + delta.getSource().size(),
                changed,
                changed + delta.getTarget().size());
    }

    /** The edits that touch a range of lines on one side, both ends included, or that add or remove lines inside it. */
    List<Edit> touching(int first, int last, boolean earlier) {
        int low = 0;
        int high = edits.size();
        while (low < high) {
            int middle = (low + high) >>> 1;
            if (edits.get(middle).to(earlier) > first) {
                high = middle;
            } else {
                low = middle + 1;
            }
        }
        while (high < edits.size() && edits.get(high).from(earlier) <= last) {
            high++;
        }
        return edits.subList(low, high);
    }
}
