package dev.stackc.filter.jinja;

import dev.stackc.filter.Call;
import dev.stackc.filter.Family;
import dev.stackc.filter.Signatures;
import dev.stackc.python.DictMethods;
import dev.stackc.python.Letters;
import dev.stackc.python.Sorting;
import dev.stackc.python.Splitting;
import dev.stackc.source.Fault;
import dev.stackc.value.Bool;
import dev.stackc.value.Comparison;
import dev.stackc.value.Dict;
import dev.stackc.value.ListValue;
import dev.stackc.value.None;
import dev.stackc.value.Parameters;
import dev.stackc.value.Str;
import dev.stackc.value.Tuple;
import dev.stackc.value.Undefined;
import dev.stackc.value.Value;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;

/** The filters that compare items with each other. Strings compare without case unless the call says otherwise. */
final class OrderFilters implements Family {
    private static final Signatures SIGNATURES = new Signatures(
            "dictsort(case_sensitive, by, reverse)",
            "groupby(attribute, default, case_sensitive)",
            "max(case_sensitive, attribute)",
            "min(case_sensitive, attribute)",
            "sort(reverse, case_sensitive, attribute)",
            "unique(case_sensitive, attribute)");
    private static final List<String> GROUP_FIELDS = List.of("grouper", "list");

    @Override
    public Signatures signatures() {
        return SIGNATURES;
    }

    @Override
    public Value call(Call call) {
        return switch (call.name()) {
            case "sort" -> sort(call, call.bind());
            case "dictsort" -> sortDict(call, call.bind());
            case "groupby" -> group(call, call.bind());
            case "min", "max" -> extreme(call, call.bind());
            case "unique" -> unique(call, call.bind());
            default -> throw call.unanswered();
        };
    }

    private static Value folded(Value value, Parameters given) {
        return value instanceof Str string && !given.flag("case_sensitive", false)
                ? Str.of(Letters.lower(string.text()))
                : Undefined.require(value);
    }

    private static Value sort(Call call, Parameters given) {
        Value attribute = given.get("attribute", None.NONE);
        List<AttributePath> paths = new ArrayList<>();
        for (Value each : attribute instanceof Str several ? Splitting.split(several, ",", -1) : List.of(attribute)) {
            paths.add(new AttributePath(each, call.site()));
        }
        UnaryOperator<Value> key = item -> {
            List<Value> parts = new ArrayList<>(paths.size());
            for (AttributePath path : paths) {
                parts.add(folded(path.require(item), given));
            }
            return new Tuple(parts);
        };
        return new ListValue(Sorting.sorted(call.input().iterate(), key, given.flag("reverse", false)));
    }

    private static Value sortDict(Call call, Parameters given) {
        int position = List.of("key", "value").indexOf(given.string("by", "key"));
        if (position < 0) {
            throw Fault.evaluation("dictsort sorts by \"key\" or by \"value\"");
        }
        if (!(call.input() instanceof Dict dict)) {
            throw call.wrongInput("a dict");
        }
        return new ListValue(Sorting.sorted(
                DictMethods.items(dict).iterate(),
                pair -> folded(pair.iterate().get(position), given),
                given.flag("reverse", false)));
    }

    private static Value group(Call call, Parameters given) {
        AttributePath path = new AttributePath(given.get("attribute"), call.site());
        Value fallback = given.optional("default");
        UnaryOperator<Value> key = item -> folded(path.follow(item, fallback), given);
        ListValue groups = new ListValue();
        ListValue members = new ListValue();
        for (Value item : Sorting.sorted(SequenceFilters.defined(call.input()), key, false)) {
            if (members.size() == 0 || !key.apply(item).equals(key.apply(members.get(0)))) {
                members = new ListValue();
                groups.add(new Tuple(List.of(path.follow(item, fallback), members), GROUP_FIELDS));
            }
            members.add(item);
        }
        return groups;
    }

    private static Value extreme(Call call, Parameters given) {
        AttributePath path = new AttributePath(given.optional("attribute"), call.site());
        String better = call.name().equals("min") ? "<" : ">";
        Value best = SequenceFilters.empty(call);
        Value bestKey = null;
        for (Value item : call.input().iterate()) {
            Value key = folded(path.require(item), given);
            if (bestKey == null || Comparison.holds(better, key, bestKey)) {
                best = item;
                bestKey = key;
            }
        }
        return best;
    }

    /** Ansible's version: where an item is a list or a dict, it compares whole items, and with their case. */
    private static Value unique(Call call, Parameters given) {
        AttributePath path = new AttributePath(given.optional("attribute"), call.site());
        List<Value> items = SequenceFilters.defined(call.input());
        List<Value> keys = new ArrayList<>(items.size());
        boolean hashable = true;
        for (Value item : items) {
            if (path.follow(item, null) instanceof Undefined missing) {
                throw Fault.evaluation(missing.reason().message());
            }
            Value key = folded(path.require(item), given);
            hashable &= Dict.isHashable(key);
            keys.add(key);
        }
        boolean caseless = given.optional("case_sensitive") instanceof Bool flag && !flag.truthy();
        if (!hashable && (caseless || given.flag("attribute", false))) {
            throw Fault.evaluation("unique cannot compare lists or dicts with attribute or case_sensitive=false");
        }
        Set<Value> seen = new HashSet<>();
        ListValue kept = new ListValue();
        for (int i = 0; i < items.size(); i++) {
            if (seen.add((hashable ? keys : items).get(i))) {
                kept.add(items.get(i));
            }
        }
        return kept;
    }
}
