package dev.stackc.filter.jinja;

import dev.stackc.filter.Call;
import dev.stackc.filter.Family;
import dev.stackc.filter.Signatures;
import dev.stackc.python.Conversions;
import dev.stackc.python.Letters;
import dev.stackc.value.Bool;
import dev.stackc.value.Dict;
import dev.stackc.value.HostObject;
import dev.stackc.value.Int;
import dev.stackc.value.None;
import dev.stackc.value.Nothing;
import dev.stackc.value.Numeric;
import dev.stackc.value.Real;
import dev.stackc.value.Str;
import dev.stackc.value.Undefined;
import dev.stackc.value.Value;

/** Tests of what a value is. */
final class TypeTests implements Family {
    private static final Signatures SIGNATURES = new Signatures(
            "defined",
            "undefined",
            "none",
            "boolean",
            "true",
            "false",
            "integer",
            "float",
            "number",
            "string",
            "mapping",
            "sequence",
            "iterable",
            "callable",
            "escaped",
            "lower",
            "upper",
            "filter",
            "test");

    @Override
    public Signatures signatures() {
        return SIGNATURES;
    }

    @Override
    public boolean takesUndefined(String name) {
        return name.endsWith("defined");
    }

    @Override
    public Value call(Call call) {
        Value value = call.sole();
        if (value instanceof Undefined undefined && undefined.isFailure()) {
            return value;
        }
        return Bool.of(
                switch (call.name()) {
                    case "defined" -> !(value instanceof Undefined || value instanceof Nothing);
                    case "undefined" -> value instanceof Undefined || value instanceof Nothing;
                    case "none" -> value instanceof None;
                    case "boolean" -> value instanceof Bool;
                    case "true" -> value instanceof Bool && value.truthy();
                    case "false" -> value instanceof Bool && !value.truthy();
                    case "integer" -> value instanceof Int;
                    case "float" -> value instanceof Real;
                    case "number" -> value instanceof Numeric;
                    case "string" -> value instanceof Str;
                    case "mapping" -> value instanceof Dict;
                    case "sequence" -> Conversions.length(value) >= 0;
                    case "iterable" -> Conversions.isIterable(value);
                    case "callable" ->
                        value instanceof Nothing || (value instanceof HostObject object && object.isCallable());
                    case "escaped" -> value instanceof Str string && string.isMarkup();
                    case "lower", "upper" -> Letters.holds("is" + call.name(), value.str());
                    case "filter" -> call.host().hasFilter(call.inputString());
                    case "test" -> call.host().hasTest(call.inputString());
                    default -> throw call.unanswered();
                });
    }
}
