package dev.stackc.filter.jinja;

import dev.stackc.filter.Call;
import dev.stackc.filter.Family;
import dev.stackc.value.Bool;
import dev.stackc.value.Dict;
import dev.stackc.value.HostObject;
import dev.stackc.value.None;
import dev.stackc.value.Numeric;
import dev.stackc.value.Sequence;
import dev.stackc.value.Str;
import dev.stackc.value.Undefined;
import dev.stackc.value.Value;
import java.util.Set;

/** Tests of what a value is. */
final class TypeTests implements Family {
    private static final Set<String> NAMES =
            Set.of("defined", "undefined", "none", "string", "number", "mapping", "iterable");

    @Override
    public Set<String> names() {
        return NAMES;
    }

    @Override
    public boolean takesUndefined(String name) {
        return name.endsWith("defined");
    }

    @Override
    public Value call(Call call) {
        Value value = call.sole();
        return Bool.of(
                switch (call.name()) {
                    case "defined" -> !(value instanceof Undefined);
                    case "undefined" -> value instanceof Undefined;
                    case "none" -> value instanceof None;
                    case "string" -> value instanceof Str;
                    case "number" -> value instanceof Numeric;
                    case "mapping" -> value instanceof Dict;
                    case "iterable" ->
                        value instanceof Str
                                || value instanceof Sequence
                                || value instanceof Dict
                                || (value instanceof HostObject object && object.isIterable());
                    default -> throw call.unanswered();
                });
    }
}
