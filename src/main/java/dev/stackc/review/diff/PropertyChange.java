package dev.stackc.review.diff;

import dev.stackc.source.Span;
import dev.stackc.stack.TypeFacts;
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
 * @param follows the resource whose new id or attribute changes a value that reads the same as before
 * @param certain false where only the cloud can tell whether the value changes
 * @param place where the new value is written, such as a parameter's default; the old one's where it is gone
 */
public record PropertyChange(
        List<String> path,
        @Nullable Value before,
        @Nullable Value after,
        @Nullable String text,
        @Nullable String follows,
        TypeFacts.Effect effect,
        boolean masked,
        boolean certain,
        Span place) {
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

    PropertyChange mask() {
        return follows != null ? this : new PropertyChange(path, null, null, null, null, effect, true, certain, place);
    }

    /** An effect hangs on the change that brings it. */
    PropertyChange with(TypeFacts.Effect sure) {
        boolean hedged = !certain && sure.compareTo(TypeFacts.Effect.MAY_REPLACE) > 0;
        return new PropertyChange(
                path,
                before,
                after,
                text,
                follows,
                hedged ? TypeFacts.Effect.MAY_REPLACE : sure,
                masked,
                certain,
                place);
    }
}
