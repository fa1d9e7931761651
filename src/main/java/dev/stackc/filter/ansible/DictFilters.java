package dev.stackc.filter.ansible;

import dev.stackc.filter.Call;
import dev.stackc.filter.Family;
import dev.stackc.filter.Signatures;
import dev.stackc.python.Members;
import dev.stackc.source.Fault;
import dev.stackc.value.Dict;
import dev.stackc.value.ListValue;
import dev.stackc.value.Parameters;
import dev.stackc.value.Str;
import dev.stackc.value.Subscript;
import dev.stackc.value.Tuple;
import dev.stackc.value.Undefined;
import dev.stackc.value.Value;
import java.util.List;
import java.util.Map;

/** Filters that merge, take apart and build dicts. */
final class DictFilters implements Family {
    private static final Signatures SIGNATURES = new Signatures(
            "combine(*dicts, recursive, list_merge)",
            "dict2items(key_name, value_name)",
            "items2dict(key_name, value_name)",
            "extract(container, morekeys)",
            "subelements(subelements, skip_missing)",
            "rekey_on_member(key, duplicates)");

    @Override
    public Signatures signatures() {
        return SIGNATURES;
    }

    @Override
    public Value call(Call call) {
        return switch (call.name()) {
            case "combine" -> combine(call);
            case "dict2items" -> toItems(call);
            case "items2dict" -> fromItems(call);
            case "extract" -> extract(call);
            case "subelements" -> subelements(call);
            case "rekey_on_member" -> rekey(call);
            default -> throw call.unanswered();
        };
    }

    private static Value combine(Call call) {
        Parameters given = call.bind();
        ListValue terms = ListValue.of(call.input());
        terms.addAll(call.arguments().positional());
        List<Value> dicts = ListFilters.flatten(terms, 1, true).iterate();
        if (dicts.size() < 2) {
            return dicts.isEmpty() ? new Dict() : dicts.get(0);
        }
        DictMerge merge = new DictMerge(
                given.flag("recursive", false),
                given.string("list_merge", "replace"),
                call.host().budget());
        return merge.all(dicts);
    }

    private static Value toItems(Call call) {
        Parameters given = call.bind();
        if (!(call.input() instanceof Dict dict)) {
            throw call.wrongInput("a dict");
        }
        ListValue items = new ListValue();
        for (Map.Entry<Value, Value> entry : dict.entries()) {
            Dict item = new Dict();
            item.put(given.get("key_name", Str.of("key")), entry.getKey());
            item.put(given.get("value_name", Str.of("value")), Undefined.require(entry.getValue()));
            items.add(item);
        }
        return items;
    }

    private static Value fromItems(Call call) {
        Parameters given = call.bind();
        if (!ListFilters.isSequence(call.input())) {
            throw call.wrongInput("a list");
        }
        Dict dict = new Dict();
        for (Value item : call.input().iterate()) {
            dict.put(
                    member(call, item, given.get("key_name", Str.of("key"))),
                    member(call, item, given.get("value_name", Str.of("value"))));
        }
        return dict;
    }

    private static Value member(Call call, Value item, Value key) {
        Value member = Subscript.item(item, key);
        if (member == null) {
            throw Fault.evaluation(call.name() + " needs the key " + key.repr() + " in each item, and "
                    + item.describe() + " lacks it");
        }
        return Undefined.require(member);
    }

    private static Value extract(Call call) {
        Parameters given = call.bind();
        Value value = Members.item(given.get("container"), call.input(), call.site());
        Value more = given.optional("morekeys");
        for (Value key : more == null ? List.<Value>of() : more instanceof ListValue ? more.iterate() : List.of(more)) {
            value = Members.item(value, key, call.site());
        }
        return value;
    }

    private static Value subelements(Call call) {
        Parameters given = call.bind();
        if (!(call.input() instanceof Dict || call.input() instanceof ListValue)) {
            throw call.wrongInput("a list or a dict");
        }
        Value path = given.get("subelements") instanceof ListValue keys
                ? keys
                : ListValue.ofStrings(List.of(given.string("subelements").split("\\.", -1)));
        ListValue pairs = new ListValue();
        for (Value element : elements(call.input())) {
            Value found = element;
            for (Value key : path.iterate()) {
                if (found instanceof Dict dict && !dict.containsKey(key) && given.flag("skip_missing", false)) {
                    found = new ListValue();
                    break;
                }
                found = member(call, found, key);
            }
            if (!(found instanceof ListValue)) {
                throw Fault.evaluation("subelements needs a list under "
                        + given.get("subelements").repr() + ", not " + found.describe());
            }
            for (Value each : found.iterate()) {
                pairs.add(Tuple.of(element, each));
            }
        }
        return pairs;
    }

    private static List<Value> elements(Value collection) {
        return collection instanceof Dict dict
                ? dict.entries().stream().map(Map.Entry::getValue).toList()
                : collection.iterate();
    }

    private static Value rekey(Call call) {
        Parameters given = call.bind();
        String duplicates = given.string("duplicates", "error");
        if (!duplicates.equals("error") && !duplicates.equals("overwrite")) {
            throw Fault.evaluation("the argument \"duplicates\" of rekey_on_member must be \"error\" or \"overwrite\"");
        }
        if (call.input() instanceof Str) {
            throw call.wrongInput("a list or a dict");
        }
        Dict rekeyed = new Dict();
        for (Value item : elements(call.input())) {
            if (!(item instanceof Dict)) {
                throw Fault.evaluation("rekey_on_member needs each item to be a dict, not " + item.describe());
            }
            Value key = member(call, item, given.get("key"));
            if (rekeyed.containsKey(key) && duplicates.equals("error")) {
                throw Fault.evaluation(
                                "two items have the same " + given.get("key").repr())
                        .note("to keep the later, pass duplicates='overwrite'");
            }
            rekeyed.put(key, item);
        }
        return rekeyed;
    }
}
