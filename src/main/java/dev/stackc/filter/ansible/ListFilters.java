package dev.stackc.filter.ansible;

import dev.stackc.filter.Call;
import dev.stackc.filter.Family;
import dev.stackc.filter.Signatures;
import dev.stackc.source.Fault;
import dev.stackc.source.Limit;
import dev.stackc.value.Bool;
import dev.stackc.value.HostObject;
import dev.stackc.value.Int;
import dev.stackc.value.ListValue;
import dev.stackc.value.None;
import dev.stackc.value.Parameters;
import dev.stackc.value.Real;
import dev.stackc.value.Sequence;
import dev.stackc.value.Str;
import dev.stackc.value.Undefined;
import dev.stackc.value.Value;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** Filters that flatten, pair and compare lists. The set filters keep the order in which items are first seen. */
final class ListFilters implements Family {
    private static final Signatures SIGNATURES = new Signatures(
            "flatten(levels, skip_nulls)",
            "zip(*lists, strict)",
            "zip_longest(*lists, fillvalue)",
            "product(*lists, repeat)",
            "permutations(r)",
            "combinations(r)",
            "union(b)",
            "intersect(b)",
            "difference(b)",
            "symmetric_difference(b)");

    @Override
    public Signatures signatures() {
        return SIGNATURES;
    }

    @Override
    public Value call(Call call) {
        return switch (call.name()) {
            case "flatten" -> {
                Parameters given = call.bind();
                Value levels = given.get("levels", None.NONE);
                int deepest = levels instanceof None
                        ? Integer.MAX_VALUE
                        : levels instanceof Real real ? real.toInt() : given.integer("levels");
                yield flatten(call.input(), deepest, given.flag("skip_nulls", true));
            }
            case "zip" -> zip(call);
            case "zip_longest" -> Tuples.zip(lists(call), call.bind().get("fillvalue", None.NONE));
            case "product" -> product(call);
            case "permutations", "combinations" -> selections(call);
            default -> setOperation(call);
        };
    }

    static boolean isSequence(Value value) {
        return value instanceof Sequence || (value instanceof HostObject object && object.isIterable());
    }

    static ListValue flatten(Value list, int levels, boolean skipNulls) {
        Flattening flattening = new Flattening(levels, skipNulls);
        flattening.add(list, 0);
        return flattening.flat;
    }

    private static final class Flattening {
        final ListValue flat = new ListValue();
        private final int levels;
        private final boolean skipNulls;
        private long visited;

        Flattening(int levels, boolean skipNulls) {
            this.levels = levels;
            this.skipNulls = skipNulls;
        }

        void add(Value list, int depth) {
            Limit.NESTING.check(depth);
            for (Value item : list.iterate()) {
                Limit.YAML_NODES.check(visited++);
                if (isSequence(Undefined.require(item)) && depth < levels) {
                    add(item, depth + 1);
                } else if (!skipNulls || !isNull(item)) {
                    flat.add(item);
                }
            }
        }

        private static boolean isNull(Value item) {
            return item instanceof None
                    || (item instanceof Str word
                            && (word.text().equals("None") || word.text().equals("null")));
        }
    }

    private static List<List<Value>> lists(Call call) {
        List<List<Value>> lists = new ArrayList<>(List.of(call.input().iterate()));
        for (Value other : call.arguments().positional()) {
            lists.add(other.iterate());
        }
        return lists;
    }

    private static Value zip(Call call) {
        List<List<Value>> lists = lists(call);
        if (call.bind().get("strict", Bool.FALSE).truthy()
                && lists.stream().map(List::size).distinct().count() > 1) {
            throw Fault.evaluation("a strict zip needs lists of the same length");
        }
        return Tuples.zip(lists, null);
    }

    private static Value product(Call call) {
        if (!(call.bind().get("repeat", Int.of(1)) instanceof Int repeat) || repeat.toInt() < 0) {
            throw Fault.evaluation("the argument \"repeat\" of product must be an integer that is not negative");
        }
        List<List<Value>> once = lists(call);
        Limit.ITEMS.check((long) repeat.toInt() * once.size());
        List<List<Value>> lists = new ArrayList<>();
        for (int i = 0; i < repeat.toInt(); i++) {
            lists.addAll(once);
        }
        return Tuples.product(lists);
    }

    private static Value selections(Call call) {
        Parameters given = call.bind();
        List<Value> items = call.input().iterate();
        boolean ordered = call.name().equals("permutations");
        int size = ordered && given.optional("r") == null ? items.size() : given.integer("r");
        if (size < 0) {
            throw Fault.evaluation(call.name() + " cannot take a negative number of items");
        }
        return Tuples.selections(items, size, ordered);
    }

    private static Value setOperation(Call call) {
        Set<Value> left = members(call.input());
        Set<Value> right = members(call.bind().get("b"));
        Set<Value> common = new LinkedHashSet<>(left);
        common.retainAll(right);
        if (call.name().equals("intersect")) {
            return new ListValue(common);
        }
        if (!call.name().equals("difference")) {
            left.addAll(right);
        }
        if (!call.name().equals("union")) {
            left.removeAll(common);
        }
        return new ListValue(left);
    }

    /** The distinct items. */
    static Set<Value> members(Value collection) {
        Set<Value> members = new LinkedHashSet<>();
        for (Value item : collection.iterate()) {
            members.add(Undefined.require(item));
        }
        return members;
    }
}
