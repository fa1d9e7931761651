package dev.stackc.check.cloudformation.value;

import dev.stackc.check.cloudformation.rule.property.CloudFormationNullValue;
import dev.stackc.check.cloudformation.rule.property.CloudFormationPropertyType;
import dev.stackc.document.MapNode;
import dev.stackc.document.Node;
import dev.stackc.document.ScalarNode;
import dev.stackc.source.Spelling;
import dev.stackc.source.Wording;
import dev.stackc.stack.cloudformation.catalog.Schema;
import dev.stackc.stack.cloudformation.template.Intrinsic;
import dev.stackc.stack.cloudformation.template.WrittenValues;
import dev.stackc.value.Bool;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The {@code type} of a schema. Any scalar is a string, and a string that reads as a number or boolean is one. */
public final class TypeKeyword {
    private TypeKeyword() {}

    /** Whether the value has the type, so that the other keywords apply. */
    static boolean check(Node value, Schema schema, NamedValue subject, Verdict verdict) {
        List<String> types = schema.texts("type");
        for (String type : types) {
            if (has(value, type)) {
                return true;
            }
        }
        if (types.isEmpty()) {
            return true;
        }
        boolean emptyList = value.isNull() && types.contains("array");
        verdict.add(
                value.isNull() ? CloudFormationNullValue.RULE : CloudFormationPropertyType.RULE,
                value.isNull() ? subject.place() : value,
                subject.name() + " must be " + described(types) + ", but this is " + described(value),
                emptyList ? "write [] for an empty list, or leave the key out" : strayKey(value));
        return false;
    }

    private static @Nullable String strayKey(Node value) {
        for (MapNode.Entry entry : value.entries()) {
            if (value.entries().size() > 1
                    && (entry.name().equals("Ref") || entry.name().startsWith("Fn::"))) {
                return entry.name() + " is a function only as the one key of its mapping";
            }
        }
        return value.entries().size() == 1
                ? Spelling.hint(value.entries().get(0).name(), Intrinsic.OF_VALUES)
                : null;
    }

    public static boolean has(Node value, String type) {
        if (!(value instanceof ScalarNode scalar)) {
            return type.equals(value instanceof MapNode ? "object" : "array");
        }
        return switch (type) {
            case "null" -> scalar.isNull();
            case "string" -> !scalar.isNull();
            case "number" -> WrittenValues.number(scalar) != null;
            case "integer" ->
                WrittenValues.number(scalar) != null
                        && (scalar.string() == null || scalar.text().indexOf('.') < 0);
            case "boolean" ->
                scalar.toValue() instanceof Bool
                        || scalar.text().equalsIgnoreCase("true")
                        || scalar.text().equalsIgnoreCase("false");
            default -> false;
        };
    }

    public static String described(Node value) {
        Intrinsic call = Intrinsic.of(value);
        if (call != null) {
            return "a call of " + call.name();
        }
        return value instanceof ScalarNode scalar && scalar.string() != null
                ? Wording.quote(scalar.text())
                : value.describe();
    }

    public static String described(List<String> types) {
        List<String> words = new ArrayList<>();
        for (String type : types) {
            words.add(
                    switch (type) {
                        case "object" -> "a mapping";
                        case "array" -> "a list";
                        case "integer" -> "an integer";
                        case "null" -> "null";
                        default -> "a " + type;
                    });
        }
        return Wording.joined(words, "or");
    }
}
