package dev.stackc.filter.ansible;

import dev.stackc.filter.Call;
import dev.stackc.filter.Family;
import dev.stackc.filter.Signatures;
import dev.stackc.filter.encoding.JsonDump;
import dev.stackc.filter.encoding.YamlDump;
import dev.stackc.filter.encoding.YamlLayout;
import dev.stackc.source.Diagnostic;
import dev.stackc.source.Fault;
import dev.stackc.source.Limit;
import dev.stackc.source.Unsupported;
import dev.stackc.value.Bool;
import dev.stackc.value.Int;
import dev.stackc.value.None;
import dev.stackc.value.Numeric;
import dev.stackc.value.Parameters;
import dev.stackc.value.Str;
import dev.stackc.value.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Filters to and from JSON and YAML. */
final class DataFormatFilters implements Family {
    private static final Signatures SIGNATURES = new Signatures(
            "to_json(profile, vault_to_text, preprocess_unsafe, indent, sort_keys, separators, ensure_ascii, allow_nan, check_circular, skipkeys)",
            "to_nice_json(indent, sort_keys, profile, vault_to_text, preprocess_unsafe, separators, ensure_ascii, allow_nan, check_circular, skipkeys)",
            "tojson(indent)",
            "from_json(profile)",
            "to_yaml(*, indent, width, default_flow_style, default_style, sort_keys, explicit_start, explicit_end, canonical, line_break)",
            "to_nice_yaml(indent, *, width, default_flow_style, default_style, sort_keys, explicit_start, explicit_end, canonical, line_break)",
            "from_yaml",
            "from_yaml_all");

    @Override
    public Signatures signatures() {
        return SIGNATURES;
    }

    @Override
    public Value call(Call call) {
        List<Diagnostic> caveats = new ArrayList<>();
        Value result = switch (call.name()) {
            case "to_json", "to_nice_json" ->
                Str.of(JsonDump.write(call.input(), JsonDump.Dialect.ANSIBLE, jsonLayout(call), caveats));
            case "tojson" -> htmlSafeJson(call, caveats);
            case "to_yaml", "to_nice_yaml" -> Str.of(YamlDump.write(call.input(), yamlLayout(call), caveats));
            case "from_json" -> EmbeddedData.json(call);
            case "from_yaml", "from_yaml_all" -> EmbeddedData.yaml(call);
            default -> throw call.unanswered();
        };
        for (Diagnostic caveat : caveats) {
            call.host().taint(caveat);
        }
        return result;
    }

    private static JsonDump.Layout jsonLayout(Call call) {
        boolean nice = call.name().equals("to_nice_json");
        Parameters given = call.bind();
        requireTagless(given);
        String indent = nice && !given.has("indent") ? "    " : indent(given);
        String betweenItems = indent == null && !nice ? ", " : ",";
        String afterKey = ": ";
        Value separators = nice ? null : given.optional("separators");
        if (separators != null) {
            List<Value> pair = separators.iterate();
            if (pair.size() != 2 || !(pair.get(0) instanceof Str) || !(pair.get(1) instanceof Str)) {
                throw given.wrongType("separators", "two strings");
            }
            betweenItems = pair.get(0).str();
            afterKey = pair.get(1).str();
        }
        return new JsonDump.Layout(
                indent,
                betweenItems,
                afterKey,
                given.flag("sort_keys", nice),
                given.flag("ensure_ascii", true),
                given.flag("allow_nan", true));
    }

    static void requireTagless(Parameters given) {
        if (given.flag("profile", false) && !given.get("profile").equals(Str.of("tagless"))) {
            String message = "the only JSON profile that is supported is \"tagless\"";
            throw given.get("profile") instanceof Str
                    ? Unsupported.fault(message)
                    : Fault.evaluation(message).note("other options need their names, as in to_json(indent=2)");
        }
    }

    private static @Nullable String indent(Parameters given) {
        Value indent = given.optional("indent");
        if (indent == null || indent instanceof Str) {
            return indent == null ? null : indent.str();
        }
        Limit.STRING.check(given.integer("indent"));
        return " ".repeat(Math.max(0, given.integer("indent")));
    }

    private static Value htmlSafeJson(Call call, List<Diagnostic> caveats) {
        String indent = indent(call.bind());
        JsonDump.Layout layout = new JsonDump.Layout(indent, indent == null ? ", " : ",", ": ", true, true, true);
        return Str.markup(JsonDump.write(call.input(), JsonDump.Dialect.PYTHON, layout, caveats)
                .replace("<", "\\u003c")
                .replace(">", "\\u003e")
                .replace("&", "\\u0026")
                .replace("'", "\\u0027"));
    }

    private static YamlLayout yamlLayout(Call call) {
        boolean nice = call.name().equals("to_nice_yaml");
        for (String option : List.of("encoding", "version", "tags")) {
            if (call.arguments().named().containsKey(option)) {
                throw Unsupported.fault("the option \"" + option + "\" of " + call.name() + " is not supported");
            }
        }
        Parameters given = call.bind();
        Value flow = given.get("default_flow_style", nice ? Bool.FALSE : None.NONE);
        String style =
                given.flag("default_style", false) ? given.get("default_style").str() : "";
        return new YamlLayout(
                whole(given, "indent", nice ? 4 : 2),
                whole(given, "width", 0),
                flow instanceof None ? null : flow.truthy(),
                List.of("'", "\"", "|", ">").contains(style) ? style : "",
                given.flag("sort_keys", true),
                given.flag("explicit_start", false),
                given.flag("explicit_end", false),
                given.flag("canonical", false),
                Objects.requireNonNullElse(given.optionalString("line_break"), "\n"));
    }

    private static int whole(Parameters given, String name, int fallback) {
        Value value = given.get(name, Int.of(fallback));
        return value instanceof None ? 0 : value instanceof Numeric number ? number.toInt() : given.integer(name);
    }
}
