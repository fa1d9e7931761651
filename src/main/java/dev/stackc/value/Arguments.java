package dev.stackc.value;

import dev.stackc.source.Fault;
import dev.stackc.source.Spelling;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The arguments of a call, as written. {@link #bind} matches them to parameters as Python does. */
public record Arguments(List<Value> positional, Map<String, Value> named) {
    public static final Arguments NONE = new Arguments(List.of(), Map.of());

    public static Arguments of(Value... positional) {
        return new Arguments(List.of(positional), Map.of());
    }

    /** Without the first {@code count} positional arguments. */
    public Arguments skip(int count) {
        return new Arguments(positional.subList(Math.min(count, positional.size()), positional.size()), named);
    }

    /** The positional values, and then the named ones. */
    public List<Value> values() {
        if (named.isEmpty()) {
            return positional;
        }
        List<Value> values = new ArrayList<>(positional);
        values.addAll(named.values());
        return values;
    }

    public @Nullable Undefined firstUndefined() {
        List<Value> values = values();
        for (int i = 0, count = values.size(); i < count; i++) {
            if (values.get(i) instanceof Undefined undefined) {
                return undefined;
            }
        }
        return null;
    }

    /** Matches the arguments to parameter names, refusing extra, unknown and repeated ones. */
    public Parameters bind(String callee, String... parameters) {
        if (positional.isEmpty() && named.isEmpty()) {
            return new Parameters(callee, Map.of());
        }
        List<String> names = Arrays.asList(parameters);
        if (positional.size() > parameters.length) {
            throw Fault.evaluation(callee + " takes at most " + parameters.length + " argument"
                    + (parameters.length == 1 ? "" : "s") + ", but got " + positional.size());
        }
        Map<String, Value> bound = new HashMap<>();
        for (int i = 0; i < positional.size(); i++) {
            bound.put(parameters[i], positional.get(i));
        }
        for (Map.Entry<String, Value> entry : named.entrySet()) {
            if (!names.contains(entry.getKey())) {
                throw Fault.evaluation(callee + " has no argument \"" + entry.getKey() + "\"")
                        .note(Spelling.hint(entry.getKey(), names));
            }
            if (bound.put(entry.getKey(), entry.getValue()) != null) {
                throw Fault.evaluation(callee + " got the argument \"" + entry.getKey() + "\" twice");
            }
        }
        return new Parameters(callee, bound);
    }

    /** As {@link #bind}, for a callee that takes nothing by name. */
    public Parameters bindPositional(String callee, String... parameters) {
        if (!named.isEmpty()) {
            throw Fault.evaluation(callee + " takes no arguments by name");
        }
        return bind(callee, parameters);
    }
}
