package dev.stackc.playbook.scope;

import dev.stackc.value.Deferred;
import dev.stackc.value.Dict;
import dev.stackc.value.Slot;
import dev.stackc.value.Str;
import dev.stackc.value.Undefined;
import dev.stackc.value.Value;
import java.util.AbstractMap;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The entries of a dict such as {@code hostvars}, each made when it is asked for: a render reads few of very many. */
final class LazyEntries extends AbstractMap<Value, Slot> {
    private final Supplier<? extends Collection<String>> names;
    private final Function<String, @Nullable Slot> entry;
    private Map<Value, Slot> made = new LinkedHashMap<>();
    private boolean complete;

    /** An entry that is unknown outright may not be there at all. It need not be among the names. */
    private LazyEntries(Supplier<? extends Collection<String>> names, Function<String, @Nullable Slot> entry) {
        this.names = names;
        this.entry = entry;
    }

    static Dict dict(Supplier<? extends Collection<String>> names, Function<String, @Nullable Slot> entry) {
        return new Dict(new LazyEntries(names, entry));
    }

    @Override
    public @Nullable Slot get(@Nullable Object key) {
        Slot slot = made.get(key);
        if (slot == null && key instanceof Str name) {
            slot = entry.apply(name.text());
            if (slot != null && !complete) {
                made.put(name, slot);
            }
        }
        return slot;
    }

    @Override
    public boolean containsKey(@Nullable Object key) {
        Slot slot = get(key);
        if (slot instanceof Undefined unknown && unknown.isUnknown()) {
            throw unknown.fail();
        }
        return slot != null;
    }

    @Override
    public int size() {
        return complete ? made.size() : names.get().size();
    }

    @Override
    public @Nullable Slot put(Value key, Slot value) {
        return all().put(key, value);
    }

    @Override
    public Set<Entry<Value, Slot>> entrySet() {
        return all().entrySet();
    }

    private Map<Value, Slot> all() {
        if (!complete) {
            Map<Value, Slot> all = new LinkedHashMap<>();
            for (String name : names.get()) {
                Slot known = made.get(Str.of(name));
                all.put(
                        Str.of(name),
                        known != null
                                ? known
                                : new Deferred(() -> Objects.requireNonNull(entry.apply(name))
                                        .force()));
            }
            made = all;
            complete = true;
        }
        return made;
    }
}
