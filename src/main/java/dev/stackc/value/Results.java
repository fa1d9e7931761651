package dev.stackc.value;

import dev.stackc.source.Diagnostic;
import dev.stackc.source.Fault;
import dev.stackc.source.Limit;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** What Ansible does to a value as it leaves a template, to be printed or to become a variable. */
public final class Results {
    private final List<Diagnostic> caveats = new ArrayList<>();
    private final Use use;
    private long items;

    /** What the value is finished for. */
    public enum Use {
        DATA,
        /** To be printed beside other pieces. A group from {@code groupby} stays a tuple. */
        PIECE,
        /** To be a whole file, which Ansible allows only for what a variable can hold. */
        FILE
    }

    public Results() {
        this(Use.DATA);
    }

    public Results(Use use) {
        this.use = use;
    }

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
                if (use != Use.DATA && entry.getKey() instanceof Tuple) {
                    throw Fault.evaluation("a dict that has a tuple as a key cannot be printed");
                }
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
            return use == Use.PIECE && value instanceof Tuple tuple && tuple.isNamed()
                    ? new Tuple(finished.iterate())
                    : finished;
        }
        Diagnostic caveat = value.origin().caveat();
        if (caveat != null) {
            caveats.add(caveat);
        }
        return use == Use.FILE ? storable(value) : value;
    }

    private static Value storable(Value value) {
        if (value instanceof Nothing) {
            throw Fault.evaluation("the whole result is an if without an else whose condition is false")
                    .note("add else ''");
        }
        if (value instanceof Range || (value instanceof HostObject object && !object.isStorable())) {
            throw Fault.evaluation("the whole result cannot be " + value.describe())
                    .note(value instanceof Range ? "add | list" : null);
        }
        return value instanceof Str string && string.isMarkup() ? string.asPlain() : value;
    }
}
