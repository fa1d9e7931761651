package dev.stackc.deploy.masking;

import dev.stackc.value.Dict;
import dev.stackc.value.ListValue;
import dev.stackc.value.Sequence;
import dev.stackc.value.Value;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.UnaryOperator;

/** Walks the scalars of JSON data. */
public final class Leaves {
    private Leaves() {}

    /** Visits each scalar with its path, such as {@code /template/outputs/url/value/0}. */
    public static void visit(Value root, BiConsumer<String, Value> visitor) {
        visit(root, "", visitor);
    }

    public static void visit(Value value, String path, BiConsumer<String, Value> visitor) {
        if (value instanceof Dict dict) {
            dict.entries()
                    .forEach(entry ->
                            visit(entry.getValue(), path + "/" + entry.getKey().str(), visitor));
        } else if (value instanceof Sequence list) {
            for (int i = 0; i < list.size(); i++) {
                visit(list.get(i), path + "/" + i, visitor);
            }
        } else {
            visitor.accept(path, value);
        }
    }

    public static Map<String, Value> byPath(Value root) {
        Map<String, Value> leaves = new LinkedHashMap<>();
        visit(root, leaves::put);
        return leaves;
    }

    /** A copy with other keys and scalars. */
    public static Value map(Value value, UnaryOperator<Value> keys, UnaryOperator<Value> scalars) {
        if (value instanceof Dict dict) {
            Dict copy = new Dict();
            dict.entries().forEach(entry -> copy.put(keys.apply(entry.getKey()), map(entry.getValue(), keys, scalars)));
            return copy;
        }
        return value instanceof Sequence
                ? new ListValue(value.iterate().stream()
                        .map(item -> map(item, keys, scalars))
                        .toList())
                : scalars.apply(value);
    }
}
