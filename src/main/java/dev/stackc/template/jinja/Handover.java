package dev.stackc.template.jinja;

import dev.stackc.value.Arguments;
import dev.stackc.value.Deferred;
import dev.stackc.value.Dict;
import dev.stackc.value.ListValue;
import dev.stackc.value.Range;
import dev.stackc.value.Slot;
import dev.stackc.value.Value;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * What Ansible does to a value that crosses into a filter, a call, an included file or the output: it wraps a list or
 * dict that the template itself wrote in a copy, so later changes to one do not show in the other.
 */
final class Handover {
    private Handover() {}

    static Value of(Value value) {
        if (value instanceof ListValue list && list.isLiteral()) {
            ListValue copy = new ListValue(list.slots());
            copy.slots().replaceAll(Handover::slot);
            return copy;
        }
        if (value instanceof Dict dict && dict.isLiteral()) {
            Dict copy = dict.copy();
            for (Map.Entry<Value, Slot> entry : copy.slots().entrySet()) {
                entry.setValue(slot(entry.getValue()));
            }
            return copy;
        }
        return value;
    }

    static Arguments of(Arguments arguments) {
        if (arguments.positional().isEmpty() && arguments.named().isEmpty()) {
            return arguments;
        }
        List<Value> positional = new ArrayList<>(arguments.positional().size());
        for (Value value : arguments.positional()) {
            positional.add(of(value));
        }
        Map<String, Value> named = new LinkedHashMap<>();
        for (Map.Entry<String, Value> entry : arguments.named().entrySet()) {
            named.put(entry.getKey(), of(entry.getValue()));
        }
        return new Arguments(positional, named);
    }

    /** For what a filter or call gives back, where a range also becomes a list. */
    static Value result(Value value) {
        return value instanceof Range ? new ListValue(value.iterate()) : of(value);
    }

    static boolean isLiteral(Slot value) {
        return (value instanceof ListValue list && list.isLiteral())
                || (value instanceof Dict dict && dict.isLiteral());
    }

    /** An inner list or dict is copied when it is first read. */
    private static Slot slot(Slot slot) {
        return isLiteral(slot) ? new Deferred(() -> of(slot.force())) : slot;
    }
}
