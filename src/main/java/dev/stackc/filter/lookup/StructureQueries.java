package dev.stackc.filter.lookup;

import dev.stackc.filter.Call;
import dev.stackc.filter.Family;
import dev.stackc.filter.Signatures;
import dev.stackc.source.Budget;
import dev.stackc.source.Fault;
import dev.stackc.source.Limit;
import dev.stackc.source.SourceFile;
import dev.stackc.source.SourceMap;
import dev.stackc.value.Arguments;
import dev.stackc.value.Dict;
import dev.stackc.value.Int;
import dev.stackc.value.ListValue;
import dev.stackc.value.None;
import dev.stackc.value.Parameters;
import dev.stackc.value.Str;
import dev.stackc.value.Undefined;
import dev.stackc.value.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The {@code ansible.utils} plug-ins that search nested data. Each is both a filter and a lookup. */
final class StructureQueries implements Family {
    private static final Signatures SIGNATURES = new Signatures(
            "get_path(path, wantlist)",
            "to_paths(prepend, wantlist)",
            "index_of(test, value, key, fail_on_missing, wantlist)");

    @Override
    public Signatures signatures() {
        return SIGNATURES;
    }

    @Override
    public Value call(Call call) {
        // A lookup has no input, and takes the data as its first term.
        boolean lookup = call.input() instanceof None;
        List<Value> positional = new ArrayList<>(call.arguments().positional());
        positional.addAll(0, lookup ? List.of() : List.of(call.input()));
        Arguments arguments = new Arguments(positional, call.arguments().named());
        List<String> names = new ArrayList<>(List.of(call.signature().parameters()));
        names.add(0, call.name().equals("index_of") ? "data" : "var");
        Parameters given = arguments.bind(call.name(), names.toArray(String[]::new));
        ListValue results = switch (call.name()) {
            case "get_path" -> ListValue.of(atPath(call, given));
            case "to_paths" -> ListValue.of(paths(call, given));
            default -> indexes(call, given);
        };
        return lookup || given.flag("wantlist", false) || results.size() != 1 ? results : results.get(0);
    }

    /** The path is a Jinja expression over the dict's keys. */
    private static Value atPath(Call call, Parameters given) {
        if (!(given.get("var") instanceof Dict dict)) {
            throw given.wrongType("var", "a dict");
        }
        Dict variables = dict.copy();
        for (String name : call.host().variableNames()) {
            variables
                    .slots()
                    .putIfAbsent(Str.of(name), Undefined.because(call.site(), "the dict has no key '" + name + "'"));
        }
        String expression = "{{ " + given.string("path") + " }}";
        SourceFile template = SourceFile.derived(
                call.site().file().name(), expression, SourceMap.whole(expression.length(), call.site()));
        return call.host().render(template, variables, new Dict());
    }

    private static Value paths(Call call, Parameters given) {
        Value data = given.get("var");
        String prefix = given.flag("prepend", false) ? given.string("prepend") : "";
        if (prefix.isEmpty() && (data instanceof Dict || data instanceof ListValue) && !data.truthy()) {
            return data;
        }
        Dict paths = new Dict();
        collect(data, prefix, paths, call.host().budget(), 0);
        return paths;
    }

    private static void collect(Value value, String path, Dict paths, Budget budget, int depth) {
        Limit.NESTING.check(depth);
        budget.spend(1 + path.length() / 16);
        if (value instanceof Dict dict && dict.truthy()) {
            for (Map.Entry<Value, Value> entry : dict.entries()) {
                String key = entry.getKey().str();
                String step = path.isEmpty() ? key : key.matches("[a-zA-Z_]\\w*") ? "." + key : "['" + key + "']";
                collect(entry.getValue(), path + step, paths, budget, depth + 1);
            }
        } else if (value instanceof ListValue list && list.truthy()) {
            for (int i = 0; i < list.size(); i++) {
                collect(list.get(i), path + "[" + i + "]", paths, budget, depth + 1);
            }
        } else {
            paths.put(path, value);
        }
    }

    private static ListValue indexes(Call call, Parameters given) {
        String written = given.string("test");
        String test = written.equals("!=") ? "==" : written.replaceFirst("^(!|not )", "");
        Value operand = given.optional("value");
        if (test.equals("in") && !(operand instanceof ListValue)) {
            operand = ListValue.of(given.get("value"));
        }
        Value key = given.optional("key");
        List<Value> items = given.get("data").iterate();
        ListValue found = new ListValue();
        for (int i = 0; i < items.size(); i++) {
            Value item = key == null ? items.get(i) : member(items.get(i), key, given.flag("fail_on_missing", false));
            Arguments arguments = operand == null ? Arguments.NONE : Arguments.of(operand);
            if (item != null
                    && call.host().test(test, item, arguments, call.site()).truthy() == test.equals(written)) {
                found.add(Int.of(i));
            }
        }
        return found;
    }

    private static @Nullable Value member(Value item, Value key, boolean required) {
        if (!(item instanceof Dict dict) || (required && !dict.containsKey(key))) {
            throw Fault.evaluation(
                    "index_of needs each item to be a dict" + (required ? " with the key " + key.repr() : ""));
        }
        return dict.get(key);
    }
}
