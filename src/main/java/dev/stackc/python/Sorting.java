package dev.stackc.python;

import dev.stackc.value.Comparison;
import dev.stackc.value.Value;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;

/** Python's {@code sorted}: stable in both directions, with each key worked out once. */
public final class Sorting {
    private Sorting() {}

    public static List<Value> sorted(List<Value> items, UnaryOperator<Value> key, boolean reverse) {
        List<Map.Entry<Value, Value>> keyed = new ArrayList<>(items.size());
        for (Value item : items) {
            keyed.add(Map.entry(key.apply(item), item));
        }
        Comparator<Map.Entry<Value, Value>> order = (a, b) -> Comparison.compare(a.getKey(), b.getKey());
        keyed.sort(reverse ? order.reversed() : order);
        List<Value> sorted = new ArrayList<>(keyed.size());
        for (Map.Entry<Value, Value> entry : keyed) {
            sorted.add(entry.getValue());
        }
        return sorted;
    }
}
