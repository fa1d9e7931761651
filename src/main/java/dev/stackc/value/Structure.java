package dev.stackc.value;

import dev.stackc.source.Limit;
import java.util.Map;

/** Equality and hashes of containers, bounded even where they hold themselves or share their parts many times over. */
final class Structure {
    private static final int HASHED_LEVELS = 2;

    private long visited;

    private Structure() {}

    static boolean equal(Value left, Value right) {
        return new Structure().equal(left, right, 0);
    }

    private boolean equal(Value left, Value right, int depth) {
        Limit.NESTING.check(depth);
        Limit.YAML_NODES.check(visited++);
        if (Undefined.require(left) instanceof Sequence a && right instanceof Sequence b) {
            boolean same = a.typeName().equals(b.typeName()) && a.size() == b.size();
            for (int i = 0; same && i < a.size(); i++) {
                same = equal(a.get(i), b.get(i), depth + 1);
            }
            return same;
        }
        if (Undefined.require(right) instanceof Dict b && left instanceof Dict a) {
            if (a.size() != b.size()) {
                return false;
            }
            for (Map.Entry<Value, Value> entry : a.entries()) {
                Value other = b.get(entry.getKey());
                if (other == null || !equal(entry.getValue(), other, depth + 1)) {
                    return false;
                }
            }
            return true;
        }
        return !(left instanceof Sequence || left instanceof Dict) && left.equals(right);
    }

    /** Leaves out what lies deep, or far down an inner list. */
    static int hash(Value value) {
        return hash(value, 0);
    }

    private static int hash(Value value, int depth) {
        if (value instanceof Sequence items) {
            int hash = items.size();
            for (int i = 0; depth < HASHED_LEVELS && i < items.size() && (depth == 0 || i < 16); i++) {
                hash = hash * 1_000_003 + hash(items.get(i), depth + 1);
            }
            return hash;
        }
        if (value instanceof Dict dict) {
            int hash = dict.size();
            if (depth == 0 || (depth < HASHED_LEVELS && dict.size() < 16)) {
                for (Map.Entry<Value, Value> entry : dict.entries()) {
                    hash += (hash(entry.getKey(), HASHED_LEVELS) | 1) * hash(entry.getValue(), depth + 1);
                }
            }
            return hash;
        }
        return Undefined.requireKnown(value).hashCode();
    }

    /** Whether Python could hash it: it is no list or dict, and holds none. */
    static boolean isHashable(Value key) {
        return key instanceof Str || new Structure().isHashable(key, 0);
    }

    private boolean isHashable(Value key, int depth) {
        Limit.NESTING.check(depth);
        Limit.YAML_NODES.check(visited++);
        if (key instanceof Tuple tuple) {
            for (Value item : tuple.iterate()) {
                if (!isHashable(item, depth + 1)) {
                    return false;
                }
            }
        }
        return !(Undefined.require(key) instanceof ListValue || key instanceof Dict);
    }
}
