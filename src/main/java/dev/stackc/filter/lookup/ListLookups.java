package dev.stackc.filter.lookup;

import dev.stackc.filter.Call;
import dev.stackc.filter.Family;
import dev.stackc.filter.Signatures;
import dev.stackc.filter.ansible.Switches;
import dev.stackc.filter.ansible.Tuples;
import dev.stackc.python.Conversions;
import dev.stackc.source.Budget;
import dev.stackc.source.Fault;
import dev.stackc.source.Limit;
import dev.stackc.value.Bool;
import dev.stackc.value.Dict;
import dev.stackc.value.ListValue;
import dev.stackc.value.None;
import dev.stackc.value.Range;
import dev.stackc.value.Str;
import dev.stackc.value.Tuple;
import dev.stackc.value.Undefined;
import dev.stackc.value.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** The lookups behind Ansible's {@code with_} loops, which reshape the lists that they are given. */
final class ListLookups implements Family {
    private static final Signatures SIGNATURES = new Signatures(
            "list(*terms, **options)",
            "items(*terms, **options)",
            "indexed_items(*terms, **options)",
            "flattened(*terms, **options)",
            "dict(*terms, **options)",
            "nested(*terms, **options)",
            "cartesian(*terms, **options)",
            "together(*terms, **options)",
            "subelements(*terms, **options)",
            "sequence(*terms, **options)");

    @Override
    public Signatures signatures() {
        return SIGNATURES;
    }

    @Override
    public Value call(Call call) {
        List<Value> terms = call.arguments().positional();
        return switch (call.name()) {
            case "list" -> new ListValue(terms);
            case "items" -> spliced(terms);
            case "indexed_items" ->
                Tuples.zip(
                        List.of(
                                new Range(0, spliced(terms).size(), 1).iterate(),
                                spliced(terms).iterate()),
                        null);
            case "flattened" -> flattened(terms, new ListValue(), 0, call.host().budget());
            case "dict" -> pairs(terms);
            case "nested" -> nested(lists(call));
            case "cartesian" -> rows(Tuples.product(lists(call)));
            case "together" -> rows(Tuples.zip(lists(call), None.NONE));
            case "subelements" -> subelements(terms);
            case "sequence" -> SequenceLookup.run(call);
            default -> throw call.unanswered();
        };
    }

    /** Flattened by one level. */
    private static ListValue spliced(List<Value> terms) {
        ListValue items = new ListValue();
        for (Value term : terms) {
            items.addAll(
                    Undefined.require(term) instanceof ListValue || term instanceof Tuple
                            ? term.iterate()
                            : List.of(term));
        }
        return items;
    }

    private static ListValue rows(ListValue tuples) {
        return new ListValue(
                tuples.iterate().stream().map(row -> spliced(row.iterate())).toList());
    }

    private static List<List<Value>> lists(Call call) {
        if (call.arguments().positional().isEmpty()) {
            throw Fault.evaluation("the " + call.name() + " lookup needs at least one list");
        }
        List<List<Value>> lists = new ArrayList<>();
        for (Value term : call.arguments().positional()) {
            boolean single = call.name().equals("cartesian") && (term instanceof Str || !Conversions.isIterable(term));
            lists.add(single ? List.of(term) : term.iterate());
        }
        return lists;
    }

    private static ListValue nested(List<List<Value>> lists) {
        ListValue rows = new ListValue(lists.get(0));
        for (List<Value> next : lists.subList(1, lists.size())) {
            rows = rows(Tuples.product(List.of(rows.iterate(), next)));
        }
        return rows(rows);
    }

    /** As in Ansible, the word {@code None} or {@code null} ends the list that holds it. */
    private static ListValue flattened(List<Value> terms, ListValue into, int depth, Budget budget) {
        budget.spend(terms.size());
        for (Value term : terms) {
            Value item = term;
            int inner = depth;
            while (item instanceof ListValue only && only.size() == 1) {
                Limit.NESTING.check(++inner);
                item = only.get(0);
            }
            if (item.equals(Str.of("None")) || item.equals(Str.of("null"))) {
                break;
            }
            if (item instanceof ListValue) {
                Limit.NESTING.check(inner);
                flattened(item.iterate(), into, inner + 1, budget);
            } else {
                into.add(Undefined.require(item));
            }
        }
        return into;
    }

    private static ListValue pairs(List<Value> terms) {
        ListValue pairs = new ListValue();
        for (Value term : terms) {
            if (!(term instanceof Dict dict)) {
                throw Fault.evaluation("the dict lookup needs a dict, not " + term.describe());
            }
            for (Map.Entry<Value, Value> entry : dict.entries()) {
                Dict pair = new Dict();
                pair.put("key", entry.getKey());
                pair.put("value", Undefined.require(entry.getValue()));
                pairs.add(pair);
            }
        }
        return pairs;
    }

    private static ListValue subelements(List<Value> terms) {
        if (terms.size() < 2
                || terms.size() > 3
                || !(terms.get(0) instanceof ListValue || terms.get(0) instanceof Dict)
                || !(terms.get(1) instanceof Str path)
                || !((terms.size() == 3 ? terms.get(2) : new Dict()) instanceof Dict flags)) {
            throw Fault.evaluation(
                    "the subelements lookup needs a list or a dict, a key, and perhaps a dict with skip_missing");
        }
        boolean skipMissing = Switches.isOn(Objects.requireNonNullElse(flags.get("skip_missing"), Bool.FALSE));
        List<Value> elements = terms.get(0).iterate();
        if (terms.get(0) instanceof Dict dict) {
            elements = isSkipped(dict)
                    ? List.of()
                    : dict.entries().stream().map(Map.Entry::getValue).toList();
        }
        ListValue pairs = new ListValue();
        for (Value element : elements) {
            if (!(element instanceof Dict owner)) {
                throw Fault.evaluation(
                        "the subelements lookup needs each item to be a dict, not " + element.describe());
            }
            for (Value each : isSkipped(owner) ? List.<Value>of() : takeOut(owner, path.text(), skipMissing)) {
                pairs.add(Tuple.of(owner, each));
            }
        }
        return pairs;
    }

    private static boolean isSkipped(Dict result) {
        Value skipped = result.get("skipped");
        return skipped != null && !(Undefined.requireKnown(skipped) instanceof Bool && !skipped.truthy());
    }

    /** The list at a dotted path. As in Ansible, it is removed from the dict. */
    private static List<Value> takeOut(Dict element, String path, boolean skipMissing) {
        String[] keys = path.split("\\.", -1);
        Dict holder = element;
        for (int i = 0; i < keys.length; i++) {
            Value found = holder.get(keys[i]);
            boolean last = i == keys.length - 1;
            if (found != null) {
                Undefined.requireKnown(found);
            }
            if (last && found instanceof ListValue) {
                holder.remove(Str.of(keys[i]));
                return found.iterate();
            } else if (!last && found instanceof Dict inner) {
                holder = inner;
            } else if (!skipMissing || (last && found != null)) {
                throw Fault.evaluation("the subelements lookup needs " + (last ? "a list" : "a dict") + " under \""
                        + keys[i] + "\" in each item");
            }
        }
        return List.of();
    }
}
