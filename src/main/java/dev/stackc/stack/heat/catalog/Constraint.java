package dev.stackc.stack.heat.catalog;

import dev.stackc.value.Numeric;
import dev.stackc.value.Value;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A demand on the value of a property or a parameter. */
public sealed interface Constraint {
    /** Inclusive limits, of which one may be open. */
    record Bounds(@Nullable Numeric min, @Nullable Numeric max) {
        public boolean hold(double number) {
            return (min == null || number >= min.toDouble()) && (max == null || number <= max.toDouble());
        }

        public String phrase() {
            if (min == null) {
                return "at most " + max;
            }
            return max == null ? "at least " + min : "from " + min + " to " + max;
        }
    }

    record Between(Bounds bounds) implements Constraint {}

    record Length(Bounds bounds) implements Constraint {}

    record Modulo(long step, long offset) implements Constraint {}

    record OneOf(List<Value> allowed) implements Constraint {}

    /** A Python regular expression for the whole value. */
    record Matching(String pattern) implements Constraint {}

    /** A {@code custom_constraint}. */
    record Named(String name) implements Constraint {}
}
