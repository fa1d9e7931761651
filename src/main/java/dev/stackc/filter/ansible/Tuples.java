package dev.stackc.filter.ansible;

import dev.stackc.source.Limit;
import dev.stackc.value.ListValue;
import dev.stackc.value.Tuple;
import dev.stackc.value.Undefined;
import dev.stackc.value.Value;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Python's {@code zip} and {@code itertools}, as lists of tuples whose size is checked before they are made. */
public final class Tuples {
    private Tuples() {}

    /** Stops at the shortest list, or fills up to the longest where there is a filler. */
    public static ListValue zip(List<List<Value>> lists, @Nullable Value filler) {
        int length = filler == null && !lists.isEmpty() ? Integer.MAX_VALUE : 0;
        for (List<Value> list : lists) {
            length = filler == null ? Math.min(length, list.size()) : Math.max(length, list.size());
        }
        requireRoom(length, lists.size());
        // Python reads on until it meets the list that has ended.
        for (int i = 0; i < lists.size() && lists.get(i).size() > length; i++) {
            Undefined.require(lists.get(i).get(length));
        }
        ListValue rows = new ListValue();
        for (int i = 0; i < length; i++) {
            List<Value> row = new ArrayList<>();
            for (List<Value> list : lists) {
                row.add(i < list.size() || filler == null ? Undefined.require(list.get(i)) : filler);
            }
            rows.add(new Tuple(row));
        }
        return rows;
    }

    public static ListValue product(List<List<Value>> lists) {
        double count = 1;
        for (List<Value> list : lists) {
            count = list.isEmpty() ? 0 : count * list.size();
        }
        requireRoom(count, lists.size());
        ListValue rows = new ListValue();
        for (int number = 0; number < count; number++) {
            Value[] row = new Value[lists.size()];
            int rest = number;
            for (int i = row.length - 1; i >= 0; i--) {
                row[i] = Undefined.require(lists.get(i).get(rest % lists.get(i).size()));
                rest /= lists.get(i).size();
            }
            rows.add(Tuple.of(row));
        }
        return rows;
    }

    /** Permutations if {@code ordered}, otherwise combinations. */
    static ListValue selections(List<Value> items, int size, boolean ordered) {
        ListValue rows = new ListValue();
        if (size <= items.size()) {
            double count = 1;
            for (int i = 0; i < size; i++) {
                count = count * (items.size() - i) / (ordered ? 1 : i + 1);
            }
            requireRoom(count, size);
            select(items, size, ordered, new ArrayList<>(), rows);
        }
        return rows;
    }

    private static void select(List<Value> items, int size, boolean ordered, List<Integer> chosen, ListValue rows) {
        if (chosen.size() == size) {
            rows.add(new Tuple(chosen.stream().map(items::get).toList()));
            return;
        }
        int first = ordered || chosen.isEmpty() ? 0 : chosen.get(chosen.size() - 1) + 1;
        int last = items.size() - (ordered ? 1 : size - chosen.size());
        for (int i = first; i <= last; i++) {
            if (!ordered || !chosen.contains(i)) {
                chosen.add(i);
                select(items, size, ordered, chosen, rows);
                chosen.remove(chosen.size() - 1);
            }
        }
    }

    private static void requireRoom(double rows, int width) {
        Limit.ITEMS.check((long) rows);
        Limit.YAML_NODES.check((long) (rows * width));
    }
}
