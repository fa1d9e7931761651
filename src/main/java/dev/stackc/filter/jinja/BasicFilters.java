package dev.stackc.filter.jinja;

import dev.stackc.filter.Call;
import dev.stackc.filter.Family;
import dev.stackc.value.Int;
import dev.stackc.value.ListValue;
import dev.stackc.value.Numeric;
import dev.stackc.value.Parameters;
import dev.stackc.value.Str;
import dev.stackc.value.Undefined;
import dev.stackc.value.Value;
import dev.stackc.value.ValueRule;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Collectors;

/** The filters that nearly every template uses. */
final class BasicFilters implements Family {
    private static final Set<String> NAMES = Set.of(
            "default", "d", "escape", "e", "int", "join", "length", "count", "list", "string", "trim", "upper",
            "lower");

    @Override
    public Set<String> names() {
        return NAMES;
    }

    @Override
    public boolean takesUndefined(String name) {
        return name.equals("default") || name.equals("d");
    }

    @Override
    public Value call(Call call) {
        return switch (call.name()) {
            case "default", "d" -> orDefault(call);
            case "escape", "e" -> escape(call);
            case "int" -> toInt(call);
            case "join" ->
                Str.of(call.input().iterate().stream()
                        .map(Value::str)
                        .collect(Collectors.joining(call.bind("d").string("d", ""))));
            case "length", "count" -> Int.of(call.sole().iterate().size());
            case "list" -> new ListValue(call.sole().iterate());
            case "string" -> Str.from(call.sole());
            case "trim" -> trim(Str.from(call.sole()));
            case "upper" -> Str.of(call.sole().str().toUpperCase(Locale.ROOT));
            case "lower" -> Str.of(call.sole().str().toLowerCase(Locale.ROOT));
            default -> throw call.unanswered();
        };
    }

    private static Value orDefault(Call call) {
        Parameters given = call.bind("default_value", "boolean");
        boolean replaced = call.input() instanceof Undefined
                || (given.flag("boolean", false) && !call.input().truthy());
        return replaced ? given.get("default_value", Str.EMPTY) : call.input();
    }

    private static Value escape(Call call) {
        if (call.sole() instanceof Str string && string.isMarkup()) {
            return string;
        }
        String text = call.input().str();
        String escaped = text.replace("&", "&amp;")
                .replace("<", "&lt;")
                .replace(">", "&gt;")
                .replace("'", "&#39;")
                .replace("\"", "&#34;");
        Str result = Str.markup(escaped);
        return escaped.equals(text)
                ? result
                : result.withCaveat(call.warning(
                        ValueRule.HTML_ESCAPED, "HTML escaping changed a value in a file that is not markup"));
    }

    private static Value toInt(Call call) {
        Value fallback = call.bind("default").get("default", Int.of(0));
        if (call.input() instanceof Numeric number) {
            return Int.of(number.toBigInteger());
        }
        try {
            return Int.parse(call.input().str().strip(), 10);
        } catch (NumberFormatException notANumber) {
            return fallback;
        }
    }

    private static Str trim(Str string) {
        int end = string.text().stripTrailing().length();
        return string.substring(end - string.text().strip().length(), end);
    }
}
