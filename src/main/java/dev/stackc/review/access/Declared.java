package dev.stackc.review.access;

import dev.stackc.document.JsonWriter;
import dev.stackc.review.diff.ShownValue;
import dev.stackc.stack.Resource;
import dev.stackc.stack.StackInputs;
import dev.stackc.value.Dict;
import dev.stackc.value.None;
import dev.stackc.value.Sequence;
import dev.stackc.value.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * A resource's properties as plain data, in which what only the cloud knows is the function that gives it.
 *
 * @param sensitive whether a hidden value went into them, so that none may be quoted
 */
record Declared(String address, String type, Value properties, boolean sensitive) {
    /** The resources that may be created. */
    static List<Declared> in(@Nullable StackInputs stack, Predicate<Resource> wanted) {
        if (stack == null) {
            return List.of();
        }
        ShownValue shown = new ShownValue(stack.platform());
        return stack.resolve().all().stream()
                .filter(wanted)
                .map(each -> new Declared(
                        each.address(),
                        each.type(),
                        shown.of(each.properties()),
                        each.properties().isSensitive()))
                .toList();
    }

    /** The first of the keys that is set, as text; empty where none is. A reference reads as its resource's address. */
    static String text(Value mapping, String... keys) {
        for (String key : keys) {
            Value value = mapping instanceof Dict dict ? dict.get(key) : null;
            if (value != null && !(value instanceof None) && !value.str().isEmpty()) {
                return text(value);
            }
        }
        return "";
    }

    static String text(Value value) {
        if (value instanceof Dict dict && dict.size() == 1) {
            Value reference = dict.get("get_resource") != null ? dict.get("get_resource") : dict.get("Ref");
            if (reference != null) {
                return reference.str();
            }
            if (dict.get("Fn::GetAtt") instanceof Sequence parts && parts.size() == 2) {
                return parts.get(0).str()
                        + (parts.get(1).str().equals("GroupId")
                                ? ""
                                : "." + parts.get(1).str());
            }
        }
        return value instanceof Dict || value instanceof Sequence ? JsonWriter.compact(value) : value.str();
    }

    /** The one value or the list under a key, with both arms of a choice that is not decided. */
    static List<Value> each(Value mapping, String key) {
        List<Value> items = new ArrayList<>();
        flatten(mapping instanceof Dict dict ? dict.get(key) : null, items);
        return items;
    }

    private static void flatten(@Nullable Value value, List<Value> items) {
        Value choice = value instanceof Dict dict && dict.size() == 1
                ? dict.get("if") != null ? dict.get("if") : dict.get("Fn::If")
                : null;
        if (choice instanceof Sequence arms) {
            arms.iterate().stream().skip(1).forEach(arm -> flatten(arm, items));
        } else if (value instanceof Sequence) {
            value.iterate().forEach(item -> flatten(item, items));
        } else if (value != null && !(value instanceof None) && !text(value).equals("AWS::NoValue")) {
            items.add(value);
        }
    }
}
