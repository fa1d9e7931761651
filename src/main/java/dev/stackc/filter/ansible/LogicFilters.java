package dev.stackc.filter.ansible;

import dev.stackc.document.JsonWriter;
import dev.stackc.filter.Call;
import dev.stackc.filter.Family;
import dev.stackc.value.Bool;
import dev.stackc.value.Dict;
import dev.stackc.value.Sequence;
import dev.stackc.value.Str;
import dev.stackc.value.Value;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Collectors;

/** Filters that decide or convert. */
final class LogicFilters implements Family {
    private static final Set<String> NAMES = Set.of("bool", "ternary", "to_json");

    @Override
    public Set<String> names() {
        return NAMES;
    }

    @Override
    public Value call(Call call) {
        return switch (call.name()) {
            case "bool" ->
                Bool.of(Set.of("yes", "on", "1", "true")
                        .contains(call.sole().str().toLowerCase(Locale.ROOT)));
            case "ternary" ->
                call.bind("true_val", "false_val").get(call.input().truthy() ? "true_val" : "false_val");
            case "to_json" -> Str.of(json(call.sole()));
            default -> throw call.unanswered();
        };
    }

    private static String json(Value value) {
        if (value instanceof Dict dict) {
            return dict.entries().stream()
                    .map(entry -> json(Str.from(entry.getKey())) + ": " + json(entry.getValue()))
                    .collect(Collectors.joining(", ", "{", "}"));
        }
        return value instanceof Sequence
                ? value.iterate().stream().map(LogicFilters::json).collect(Collectors.joining(", ", "[", "]"))
                : JsonWriter.compact(value);
    }
}
