package dev.stackc.value;

import dev.stackc.source.Fault;
import dev.stackc.source.Limit;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Python's dict, in insertion order. Templates change it in place, so it belongs to one render. */
public final class Dict implements Value {
    private final Map<Value, Slot> slots;
    private boolean literal;

    public Dict() {
        this.slots = new LinkedHashMap<>();
    }

    /** A dict whose entries a map works out as they are asked for, such as {@code hostvars}. */
    public Dict(Map<Value, Slot> view) {
        this.slots = view;
    }

    public boolean isView() {
        return !(slots instanceof LinkedHashMap);
    }

    /** An empty dict that a template wrote with braces. Ansible copies such a one where it would share any other. */
    public static Dict literal() {
        Dict dict = new Dict();
        dict.literal = true;
        return dict;
    }

    public boolean isLiteral() {
        return literal;
    }

    public static Dict of(String key, Value value) {
        return new Dict().with(key, value);
    }

    /** Puts an entry and returns this dict, for building one in a single expression. */
    public Dict with(String key, Value value) {
        put(key, value);
        return this;
    }

    /** A shallow copy that leaves deferred values unread. */
    public Dict copy() {
        Dict copy = new Dict();
        copy.slots.putAll(slots);
        return copy;
    }

    public int size() {
        return slots.size();
    }

    public @Nullable Value get(Value key) {
        Slot slot = slots.get(hashable(key));
        return slot == null ? null : slot.force();
    }

    public @Nullable Value get(String key) {
        return get(Str.of(key));
    }

    public boolean containsKey(Value key) {
        return slots.containsKey(hashable(key));
    }

    public void put(Value key, Slot value) {
        Limit.ITEMS.check(slots.size());
        slots.put(hashable(key), value);
    }

    public void put(String key, Slot value) {
        put(Str.of(key), value);
    }

    public @Nullable Value remove(Value key) {
        Slot slot = slots.remove(hashable(key));
        return slot == null ? null : slot.force();
    }

    /** The live entries, deferred values unread. */
    public Map<Value, Slot> slots() {
        return slots;
    }

    /** A snapshot of the entries, with every value read. */
    public List<Map.Entry<Value, Value>> entries() {
        List<Map.Entry<Value, Value>> entries = new ArrayList<>(slots.size());
        for (Map.Entry<Value, Slot> entry : slots.entrySet()) {
            entries.add(Map.entry(entry.getKey(), entry.getValue().force()));
        }
        return entries;
    }

    /** The key itself, or a fault where Python could not hash it. */
    public static Value hashable(Value key) {
        if (!isHashable(key)) {
            throw Fault.evaluation(
                    key.describe() + (key instanceof Tuple ? " that holds a list or a dict" : "") + " cannot be a key");
        }
        return key;
    }

    public static boolean isHashable(Value key) {
        return Structure.isHashable(key);
    }

    /** The keys. */
    @Override
    public List<Value> iterate() {
        return new ArrayList<>(slots.keySet());
    }

    @Override
    public String typeName() {
        return "dict";
    }

    @Override
    public boolean truthy() {
        return !slots.isEmpty();
    }

    @Override
    public String repr() {
        return Printing.container(this);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Dict dict && Structure.equal(this, dict);
    }

    @Override
    public int hashCode() {
        return Structure.hash(this);
    }

    @Override
    public String toString() {
        return repr();
    }
}
