package dev.stackc.filter.jinja;

import dev.stackc.filter.Call;
import dev.stackc.filter.Family;
import dev.stackc.filter.Signatures;
import dev.stackc.source.Fault;
import dev.stackc.value.Arguments;
import dev.stackc.value.ListValue;
import dev.stackc.value.Parameters;
import dev.stackc.value.Str;
import dev.stackc.value.Value;
import java.util.ArrayList;
import java.util.List;

/** The filters that apply another filter or a test to each item. Undefined items reach that filter or test. */
final class MappingFilters implements Family {
    private static final Signatures SIGNATURES = new Signatures(
            "map(*filter, attribute, default)",
            "select(*test)",
            "reject(*test)",
            "selectattr(attribute, *test)",
            "rejectattr(attribute, *test)");

    @Override
    public Signatures signatures() {
        return SIGNATURES;
    }

    @Override
    public Value call(Call call) {
        // Jinja does not even look at the arguments where the input is false.
        if (!call.input().truthy()) {
            return new ListValue();
        }
        List<Value> items = new ArrayList<>(call.input().iterate());
        call.host().budget().spend(items.size());
        return call.name().equals("map") ? map(call, items) : select(call, items);
    }

    private static Value map(Call call, List<Value> items) {
        Arguments arguments = call.arguments();
        ListValue results = new ListValue();
        if (arguments.positional().isEmpty() && arguments.named().containsKey("attribute")) {
            Parameters given = call.bind();
            AttributePath path = new AttributePath(given.get("attribute"), call.site());
            for (Value item : items) {
                results.add(path.follow(item, given.optional("default")));
            }
            return results;
        }
        String filter = name(call, arguments, "a filter's name or attribute=");
        Arguments rest = arguments.skip(1);
        for (Value item : items) {
            results.add(call.host().filter(filter, item, rest, call.site()));
        }
        return results;
    }

    private static Value select(Call call, List<Value> items) {
        boolean byAttribute = call.name().endsWith("attr");
        if (byAttribute && call.arguments().positional().isEmpty()) {
            throw Fault.evaluation(call.name() + " needs the name of an attribute");
        }
        AttributePath path =
                new AttributePath(byAttribute ? call.arguments().positional().get(0) : null, call.site());
        Arguments arguments = call.arguments().skip(byAttribute ? 1 : 0);
        String test = arguments.positional().isEmpty() ? null : name(call, arguments, "a test's name");
        Arguments rest = arguments.skip(1);
        ListValue kept = new ListValue();
        for (Value item : items) {
            Value tested = path.follow(item, null);
            Value verdict = test == null ? tested : call.host().test(test, tested, rest, call.site());
            if (verdict.truthy() == call.name().startsWith("select")) {
                kept.add(item);
            }
        }
        return kept;
    }

    private static String name(Call call, Arguments arguments, String expected) {
        if (arguments.positional().isEmpty() || !(arguments.positional().get(0) instanceof Str name)) {
            throw Fault.evaluation(call.name() + " needs " + expected);
        }
        return name.text();
    }
}
