package dev.stackc.value;

import dev.stackc.source.Diagnostic;
import dev.stackc.source.Limit;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** What Ansible does to a value as it leaves a template, to be printed or to become a variable. */
public final class Results {
    private final List<Diagnostic> caveats = new ArrayList<>();
    private long items;

    /**
     * A deep copy in which every deferred value is read, tuples and views are lists, and {@code omit} is left out.
     * Fails on an undefined value anywhere inside.
     */
    public Value finish(Value value) {
        return finish(value, 0);
    }

    /** The warnings that the finished values carried. */
    public List<Diagnostic> caveats() {
        return caveats;
    }

    private Value finish(Value value, int depth) {
        Limit.NESTING.check(depth);
        Limit.YAML_NODES.check(items++);
        if (Undefined.require(value) instanceof Dict dict) {
            Dict finished = new Dict();
            for (Map.Entry<Value, Value> entry : dict.entries()) {
                if (!(entry.getValue() instanceof Omit)) {
                    finished.put(entry.getKey(), finish(entry.getValue(), depth + 1));
                }
            }
            return finished;
        }
        if ((value instanceof Sequence && !(value instanceof Range))
                || (value instanceof HostObject object && object.isIterable())) {
            ListValue finished = new ListValue();
            for (Value item : value.iterate()) {
                if (!(item instanceof Omit)) {
                    finished.add(finish(item, depth + 1));
                }
            }
            return finished;
        }
        Diagnostic caveat = value.origin().caveat();
        if (caveat != null) {
            caveats.add(caveat);
        }
        return value;
    }
}
