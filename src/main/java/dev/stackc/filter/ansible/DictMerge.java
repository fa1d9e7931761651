package dev.stackc.filter.ansible;

import dev.stackc.source.Budget;
import dev.stackc.source.Fault;
import dev.stackc.source.Limit;
import dev.stackc.value.Dict;
import dev.stackc.value.ListValue;
import dev.stackc.value.Undefined;
import dev.stackc.value.Value;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;

/** The merging that {@code combine} does. It changes none of its inputs. */
final class DictMerge {
    private static final List<String> LIST_MODES =
            List.of("replace", "keep", "append", "prepend", "append_rp", "prepend_rp");

    private final boolean recursive;
    private final String listMode;
    private final Budget budget;

    DictMerge(boolean recursive, String listMode, Budget budget) {
        if (!LIST_MODES.contains(listMode)) {
            throw Fault.evaluation("list_merge must be one of " + String.join(", ", LIST_MODES));
        }
        this.recursive = recursive;
        this.listMode = listMode;
        this.budget = budget;
    }

    /** Later ones win. They are merged from the last, which shows where equal dicts meet. */
    Dict all(List<Value> dicts) {
        Dict merged = new Dict();
        for (int i = dicts.size() - 1; i >= 0; i--) {
            if (!(dicts.get(i) instanceof Dict dict)) {
                throw Fault.evaluation(
                        "combine needs dicts, not " + dicts.get(i).describe());
            }
            dict.entries().forEach(entry -> Undefined.require(entry.getValue()));
            merged = merge(dict, merged, 0);
        }
        return merged;
    }

    private Dict merge(Dict low, Dict high, int depth) {
        Limit.NESTING.check(depth);
        budget.spend(1 + (low.size() + high.size()) / 16);
        if (low.equals(high)) {
            return high.copy();
        }
        Dict merged = low.copy();
        for (Map.Entry<Value, Value> entry : high.entries()) {
            Value earlier = low.get(entry.getKey());
            merged.put(entry.getKey(), earlier == null ? entry.getValue() : both(earlier, entry.getValue(), depth));
        }
        return merged;
    }

    private Value both(Value low, Value high, int depth) {
        boolean mayKeepLow =
                high instanceof Dict ? recursive : high instanceof ListValue && !listMode.equals("replace");
        if (mayKeepLow && Undefined.isUnknown(low)) {
            return low;
        }
        if (recursive && low instanceof Dict lowDict && high instanceof Dict highDict) {
            return merge(lowDict, highDict, depth + 1);
        }
        if (!(low instanceof ListValue && high instanceof ListValue) || listMode.equals("replace")) {
            return high;
        }
        if (listMode.equals("keep")) {
            return low;
        }
        List<Value> kept = new ArrayList<>(low.iterate());
        if (listMode.endsWith("_rp")) {
            kept.removeAll(new HashSet<>(high.iterate()));
        }
        kept.addAll(listMode.startsWith("append") ? kept.size() : 0, high.iterate());
        return new ListValue(kept);
    }
}
