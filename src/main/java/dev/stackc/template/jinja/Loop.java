package dev.stackc.template.jinja;

import dev.stackc.source.Fault;
import dev.stackc.value.Arguments;
import dev.stackc.value.Bool;
import dev.stackc.value.Callback;
import dev.stackc.value.Dict;
import dev.stackc.value.HostObject;
import dev.stackc.value.Int;
import dev.stackc.value.Undefined;
import dev.stackc.value.Value;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** One run of a {@code for}, and its {@code loop} variable. An item is read and filtered only when it is needed. */
final class Loop implements HostObject {
    private final Value source;
    private final List<Value> items;
    private final @Nullable Predicate<Value> filter;
    private final int depth;
    private final @Nullable UnaryOperator<Value> recursion;
    private final Deque<Value> ahead = new ArrayDeque<>(2);
    private int read;
    private boolean exhausted;
    private int index = -1;
    private int length = -1;
    private @Nullable Value current;
    private @Nullable Value previous;
    private @Nullable List<Value> lastCompared;

    Loop(Value source, @Nullable Predicate<Value> filter, int depth, @Nullable UnaryOperator<Value> recursion) {
        this.source = source;
        this.items = source.iterate();
        this.filter = filter;
        this.depth = depth;
        this.recursion = recursion;
    }

    boolean hasNext() {
        return !ahead.isEmpty() || readAhead();
    }

    Value next() {
        previous = current;
        current = ahead.remove();
        index++;
        return current;
    }

    /** A list may grow or shrink while it is looped over, as in Python; a dict may not. */
    private boolean readAhead() {
        if (!exhausted && source instanceof Dict dict && dict.size() != items.size()) {
            throw Fault.evaluation("the dict changed its size during the loop").note("loop over its .keys() instead");
        }
        while (!exhausted && read < items.size()) {
            Value item;
            try {
                item = items.get(read++);
            } catch (Fault fault) {
                item = Undefined.deferring(fault);
            }
            if (filter == null || filter.test(item)) {
                return ahead.add(item);
            }
        }
        exhausted = true;
        return false;
    }

    @Override
    public int length() {
        if (length < 0) {
            boolean more = filter != null;
            while (more) {
                more = readAhead();
            }
            length = filter == null ? items.size() : index + 1 + ahead.size();
        }
        return length;
    }

    @Override
    public @Nullable Value attribute(String name) {
        return switch (name) {
            case "index" -> Int.of(index + 1L);
            case "index0" -> Int.of(index);
            case "revindex" -> Int.of((long) length() - index);
            case "revindex0" -> Int.of(length() - index - 1L);
            case "first" -> Bool.of(index == 0);
            case "last" -> Bool.of(!hasNext());
            case "length" -> Int.of(length());
            case "depth" -> Int.of(depth);
            case "depth0" -> Int.of(depth - 1L);
            case "previtem" -> previous;
            case "nextitem" -> hasNext() ? ahead.peek() : null;
            case "cycle" -> new Callback(this::cycle);
            case "changed" -> new Callback(this::changed);
            default -> null;
        };
    }

    private Value cycle(Arguments arguments) {
        if (arguments.positional().isEmpty()) {
            throw Fault.evaluation("loop.cycle needs at least one value");
        }
        return arguments.positional().get(index % arguments.positional().size());
    }

    private Value changed(Arguments arguments) {
        boolean changed = !arguments.positional().equals(lastCompared);
        lastCompared = arguments.positional();
        return Bool.of(changed);
    }

    @Override
    public boolean isCallable() {
        return true;
    }

    @Override
    public Value call(Arguments arguments) {
        if (recursion == null) {
            throw Fault.evaluation("only a loop that is marked \"recursive\" can be called");
        }
        return recursion.apply(arguments.bind("loop", "iterable").get("iterable"));
    }

    @Override
    public String typeName() {
        return "LoopContext";
    }

    @Override
    public String repr() {
        return "<LoopContext " + (index + 1) + "/" + length() + ">";
    }
}
