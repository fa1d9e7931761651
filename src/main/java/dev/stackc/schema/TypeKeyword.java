package dev.stackc.schema;

import dev.stackc.document.MapNode;
import dev.stackc.document.Node;
import dev.stackc.document.ScalarNode;
import dev.stackc.source.Wording;
import java.util.ArrayList;
import java.util.List;

/** The {@code type} of a schema. */
public final class TypeKeyword {
    private TypeKeyword() {}

    static boolean fits(Node value, Schema schema, SchemaDialect dialect) {
        Node written = schema.node().get("type");
        if (written instanceof ScalarNode sole) {
            return has(value, sole.text(), dialect);
        }
        List<String> types = Schema.textsOf(written);
        for (String type : types) {
            if (has(value, type, dialect)) {
                return true;
            }
        }
        return types.isEmpty();
    }

    private static boolean has(Node value, String type, SchemaDialect dialect) {
        return value instanceof ScalarNode scalar
                ? dialect.hasType(scalar, type)
                : type.equals(value instanceof MapNode ? "object" : "array");
    }

    /** A missing value has no place of its own, so its key is blamed. */
    static Violation violation(Node value, List<String> wanted, Subject subject, SchemaDialect dialect) {
        return new Violation(
                Violation.Breach.TYPE,
                value,
                subject,
                value.isNull() ? subject.place() : value,
                subject.name() + " must be " + described(wanted) + ", but this is " + dialect.describe(value),
                dialect.mend(value, wanted),
                wanted);
    }

    /** Such as "a string or a list". */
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
