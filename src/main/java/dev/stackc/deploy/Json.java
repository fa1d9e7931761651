package dev.stackc.deploy;

import dev.stackc.document.JsonReader;
import dev.stackc.document.JsonWriter;
import dev.stackc.document.ListNode;
import dev.stackc.document.MapNode;
import dev.stackc.document.Node;
import dev.stackc.document.ScalarNode;
import dev.stackc.source.SourceFile;
import dev.stackc.value.Dict;
import dev.stackc.value.HostObject;
import dev.stackc.value.ListValue;
import dev.stackc.value.None;
import dev.stackc.value.Real;
import dev.stackc.value.Sequence;
import dev.stackc.value.Str;
import dev.stackc.value.Value;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** Reads and builds the JSON data of cloud APIs. A part that is missing, or of another type, reads as empty. */
public final class Json {
    private Json() {}

    /** Throws a fault where the text is not JSON. */
    public static Value parse(String text) {
        return JsonReader.read(SourceFile.of("answer", text)).root().toValue();
    }

    /** A document as a cloud stores it: keys and dates are strings. */
    public static Value of(Node node) {
        if (node instanceof ScalarNode scalar) {
            Value value = scalar.toValue();
            boolean infinite = value instanceof Real real && !Double.isFinite(real.toDouble());
            return value instanceof HostObject || infinite ? Str.of(scalar.text()) : value;
        }
        if (node instanceof ListNode) {
            return new ListValue(node.items().stream().map(Json::of).toList());
        }
        Dict dict = new Dict();
        for (MapNode.Entry entry : node.entries()) {
            Value key = of(entry.key());
            dict.put(key instanceof Str ? key : Str.of(JsonWriter.compact(key)), of(entry.value()));
        }
        return dict;
    }

    /** A value as it comes back after being sent as JSON. */
    public static Value of(Value value) {
        return parse(JsonWriter.compact(value));
    }

    public static Dict object(String key, Value value) {
        Dict dict = new Dict();
        dict.put(key, value);
        return dict;
    }

    public static Dict strings(Map<String, String> entries) {
        Dict dict = new Dict();
        entries.forEach((key, value) -> dict.put(key, Str.of(value)));
        return dict;
    }

    public static Value at(Value root, String... path) {
        Value value = root;
        for (String key : path) {
            Value inner = value instanceof Dict dict ? dict.get(key) : null;
            value = inner == null ? None.NONE : inner;
        }
        return value;
    }

    public static String text(Value root, String... path) {
        Value value = at(root, path);
        return value instanceof None ? "" : value.str();
    }

    public static Dict dict(Value root, String... path) {
        return at(root, path) instanceof Dict dict ? dict : new Dict();
    }

    public static List<Value> list(Value root, String... path) {
        return at(root, path) instanceof Sequence list ? list.iterate() : List.of();
    }

    /** Equality that, unlike Python's, tells 1 from true. The order of keys does not count. */
    public static boolean same(Value left, Value right) {
        if (left instanceof Dict one && right instanceof Dict other) {
            return one.size() == other.size()
                    && one.entries().stream().allMatch(entry -> {
                        Value twin = other.get(entry.getKey());
                        return twin != null && same(entry.getValue(), twin);
                    });
        }
        if (left instanceof Sequence one && right instanceof Sequence other) {
            return one.size() == other.size()
                    && IntStream.range(0, one.size()).allMatch(i -> same(one.get(i), other.get(i)));
        }
        return left.typeName().equals(right.typeName()) && left.equals(right);
    }
}
