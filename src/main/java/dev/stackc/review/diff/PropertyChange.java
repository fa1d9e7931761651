package dev.stackc.review.diff;

import dev.stackc.value.Dict;
import dev.stackc.value.Sequence;
import dev.stackc.value.Value;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * One changed value.
 *
 * @param path keys, and list positions such as {@code [2]}, from the resource or other entry down
 * @param before null where the value is new, masked or shown by {@code text}
 * @param after null where the value is gone, masked or shown by {@code text}
 * @param text the hunks of a unified diff, for a text of several lines
 * @param follows the replaced resource that the value refers to, where it reads the same as before
 */
public record PropertyChange(
        List<String> path,
        @Nullable Value before,
        @Nullable Value after,
        @Nullable String text,
        @Nullable String follows,
        Effect effect,
        boolean masked) {

    /** What the change does to its resource, from least to most. */
    public enum Effect {
        IN_PLACE,
        /** The server stays, and its disk is made anew. */
        REBUILDS,
        MAY_REPLACE,
        REPLACES
    }

    /** Such as {@code properties.networks[0].port}. */
    public String pathText() {
        StringBuilder joined = new StringBuilder();
        for (String step : path) {
            joined.append(joined.isEmpty() || step.startsWith("[") ? "" : ".").append(step);
        }
        return joined.toString();
    }

    /** All that a report would print of the values, for a caller that looks for secrets in it. */
    public String shownText() {
        StringBuilder shown = new StringBuilder(text == null ? "" : text);
        appendScalars(before, shown);
        appendScalars(after, shown);
        return shown.toString();
    }

    private static void appendScalars(@Nullable Value value, StringBuilder shown) {
        if (value instanceof Dict dict) {
            for (Map.Entry<Value, Value> entry : dict.entries()) {
                appendScalars(entry.getKey(), shown);
                appendScalars(entry.getValue(), shown);
            }
        } else if (value instanceof Sequence) {
            value.iterate().forEach(item -> appendScalars(item, shown));
        } else if (value != null) {
            shown.append('\n').append(value.str());
        }
    }

    /** Whether one path lies within the other. Any list position matches any other, since items move. */
    boolean overlaps(List<String> other) {
        for (int i = 0; i < Math.min(path.size(), other.size()); i++) {
            if (!path.get(i).equals(other.get(i))
                    && !(path.get(i).startsWith("[") && other.get(i).startsWith("["))) {
                return false;
            }
        }
        return true;
    }

    PropertyChange mask() {
        return follows != null ? this : new PropertyChange(path, null, null, null, null, effect, true);
    }

    PropertyChange with(Effect replaced) {
        return new PropertyChange(path, before, after, text, follows, replaced, masked);
    }
}
