package dev.stackc.value;

import dev.stackc.source.Fault;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Arguments matched to their names, with readers whose faults name the callee and the argument. */
public final class Parameters {
    private final String callee;
    private final Map<String, Value> values;

    Parameters(String callee, Map<String, Value> values) {
        this.callee = callee;
        this.values = values;
    }

    public Value get(String name) {
        Value value = values.get(name);
        if (value == null) {
            throw Fault.evaluation(callee + " needs the argument \"" + name + "\"");
        }
        return value;
    }

    public Value get(String name, Value fallback) {
        return values.getOrDefault(name, fallback);
    }

    /** The argument, or null where it is absent or {@code None}. */
    public @Nullable Value optional(String name) {
        Value value = values.get(name);
        return value instanceof None ? null : value;
    }

    public boolean has(String name) {
        return values.containsKey(name);
    }

    public String string(String name) {
        if (get(name) instanceof Str string) {
            return string.text();
        }
        throw wrongType(name, "a string");
    }

    public String string(String name, String fallback) {
        return has(name) ? string(name) : fallback;
    }

    /** The string, or null where it is absent or {@code None}. */
    public @Nullable String optionalString(String name) {
        return optional(name) == null ? null : string(name);
    }

    public int integer(String name) {
        if (get(name) instanceof Numeric number && number.isIntegral()) {
            return number.toInt();
        }
        throw wrongType(name, "an integer");
    }

    public int integer(String name, int fallback) {
        return has(name) ? integer(name) : fallback;
    }

    public boolean flag(String name, boolean fallback) {
        return has(name) ? get(name).truthy() : fallback;
    }

    public Fault wrongType(String name, String expected) {
        return Fault.evaluation("the argument \"" + name + "\" of " + callee + " must be " + expected + ", not "
                + get(name).describe());
    }
}
