package dev.stackc.filter.jinja;

import dev.stackc.filter.Call;
import dev.stackc.filter.Family;
import dev.stackc.filter.Signatures;
import dev.stackc.python.Conversions;
import dev.stackc.python.DictMethods;
import dev.stackc.python.Members;
import dev.stackc.value.Bool;
import dev.stackc.value.Dict;
import dev.stackc.value.Int;
import dev.stackc.value.ListValue;
import dev.stackc.value.Nothing;
import dev.stackc.value.Parameters;
import dev.stackc.value.Str;
import dev.stackc.value.Undefined;
import dev.stackc.value.Value;

/** The filters that take any value: defaults, conversions and attributes. */
final class ValueFilters implements Family {
    private static final Signatures SIGNATURES = new Signatures(
            "default(default_value, boolean)",
            "d(default_value, boolean)",
            "attr(name)",
            "string",
            "list",
            "items",
            "length",
            "count",
            "pprint");

    @Override
    public Signatures signatures() {
        return SIGNATURES;
    }

    @Override
    public boolean takesUndefined(String name) {
        return name.equals("default") || name.equals("d");
    }

    @Override
    public Value call(Call call) {
        return switch (call.name()) {
            case "default", "d" -> orDefault(call.input(), call.bind());
            case "attr" -> attribute(call, call.bind().string("name"));
            case "string" -> Str.from(call.sole());
            case "list" -> new ListValue(SequenceFilters.defined(call.sole()));
            case "items" -> items(call);
            case "length", "count" -> length(call);
            case "pprint" -> Str.of(PrettyPrinting.format(call.sole()));
            default -> throw call.unanswered();
        };
    }

    /** Ansible's version, which replaces neither a failed value nor the result of an {@code if} without {@code else}. */
    private static Value orDefault(Value input, Parameters given) {
        if (!(given.get("boolean", Bool.FALSE) instanceof Bool whenFalse)) {
            throw given.wrongType("boolean", "true or false");
        }
        boolean replaced =
                input instanceof Undefined undefined ? !undefined.isFailure() : whenFalse.truthy() && !input.truthy();
        return replaced ? given.get("default_value", Str.EMPTY) : input;
    }

    private static Value attribute(Call call, String name) {
        Value found = Members.ownAttribute(call.input(), name);
        return found != null
                ? found
                : Undefined.because(call.site(), call.input().describe() + " has no attribute \"" + name + "\"");
    }

    private static Value items(Call call) {
        if (call.sole() instanceof Dict dict) {
            return DictMethods.items(dict);
        }
        if (call.input() instanceof Nothing) {
            return new ListValue();
        }
        throw call.wrongInput("a dict");
    }

    private static Value length(Call call) {
        int length = Conversions.length(call.sole());
        if (length < 0) {
            throw call.wrongInput("a string, a list or a dict");
        }
        return Int.of(length);
    }
}
