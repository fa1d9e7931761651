package dev.stackc.value;

import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Python's tuple. A named one, as {@code groupby} gives, also has its items as attributes. */
public final class Tuple extends Sequence {
    private final List<Value> items;
    private final List<String> names;

    public Tuple(List<? extends Value> items) {
        this(items, List.of());
    }

    public Tuple(List<? extends Value> items, List<String> names) {
        this.items = List.copyOf(items);
        this.names = names;
    }

    public static Tuple of(Value... items) {
        return new Tuple(Arrays.asList(items));
    }

    public @Nullable Value named(String name) {
        int index = names.indexOf(name);
        return index < 0 ? null : items.get(index);
    }

    @Override
    public int size() {
        return items.size();
    }

    @Override
    public Value get(int index) {
        return items.get(index);
    }

    @Override
    public String typeName() {
        return "tuple";
    }

    boolean isNamed() {
        return !names.isEmpty();
    }
}
