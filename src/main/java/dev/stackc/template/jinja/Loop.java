package dev.stackc.template.jinja;

import dev.stackc.source.Fault;
import dev.stackc.value.Arguments;
import dev.stackc.value.Bool;
import dev.stackc.value.Callback;
import dev.stackc.value.HostObject;
import dev.stackc.value.Int;
import dev.stackc.value.Value;
import java.util.List;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** The {@code loop} variable. */
final class Loop implements HostObject {
    private final List<Value> items;
    private final int depth;
    private final @Nullable UnaryOperator<Value> recursion;
    private int index;
    private @Nullable List<Value> lastCompared;

    Loop(List<Value> items, int depth, @Nullable UnaryOperator<Value> recursion) {
        this.items = items;
        this.depth = depth;
        this.recursion = recursion;
    }

    Loop moveTo(int position) {
        index = position;
        return this;
    }

    @Override
    public @Nullable Value attribute(String name) {
        return switch (name) {
            case "index" -> Int.of(index + 1L);
            case "index0" -> Int.of(index);
            case "revindex" -> Int.of((long) items.size() - index);
            case "revindex0" -> Int.of(items.size() - index - 1L);
            case "first" -> Bool.of(index == 0);
            case "last" -> Bool.of(index == items.size() - 1);
            case "length" -> Int.of(items.size());
            case "depth" -> Int.of(depth);
            case "depth0" -> Int.of(depth - 1L);
            case "previtem" -> index > 0 ? items.get(index - 1) : null;
            case "nextitem" -> index + 1 < items.size() ? items.get(index + 1) : null;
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
}
