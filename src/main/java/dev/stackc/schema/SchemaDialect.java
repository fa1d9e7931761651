package dev.stackc.schema;

import dev.stackc.document.Node;
import dev.stackc.document.ScalarNode;
import dev.stackc.document.YamlScalars;
import dev.stackc.source.Placeholder;
import dev.stackc.value.Bool;
import dev.stackc.value.Timestamp;
import java.math.BigDecimal;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** How a language reads its values. The defaults are JSON Schema's own, with placeholders taken as unknown. */
public interface SchemaDialect {
    /** Whether a key or an item is there once its conditions are decided. */
    enum Occurrence {
        ABSENT,
        UNCERTAIN,
        PRESENT
    }

    /** Deals with a value that is no plain data, such as a function's call, and tells whether it was one. */
    default boolean intercepts(Node value, Schema schema, Subject subject, SchemaWalker walker, Verdict verdict) {
        boolean unknown = value.string() != null && Placeholder.isIn(value.string());
        if (unknown) {
            verdict.doubt();
        }
        return unknown;
    }

    default Occurrence occurrence(@Nullable Node value) {
        return value == null ? Occurrence.ABSENT : Occurrence.PRESENT;
    }

    /** Whether the key is replaced with others before the mapping is used. */
    default boolean generatesKeys(String key) {
        return false;
    }

    /** Whether to pass over a key that the schema refuses. */
    default boolean excuses(ScalarNode key, List<String> known) {
        return false;
    }

    /** Whether one scalar can pass for several types, so that its fitting two forms of a {@code oneOf} means nothing. */
    default boolean convertsScalars() {
        return false;
    }

    default boolean hasType(ScalarNode value, String type) {
        return switch (value.toValue().typeName()) {
            case "str" -> type.equals("string");
            case "bool" -> type.equals("boolean");
            case "int" -> type.equals("integer") || type.equals("number");
            case "float" -> type.equals("number");
            case "NoneType" -> type.equals("null");
            default -> false;
        };
    }

    /** Null where the value is no finite number. */
    default @Nullable BigDecimal number(ScalarNode value) {
        try {
            return hasType(value, "number") ? new BigDecimal(value.toValue().str()) : null;
        } catch (NumberFormatException notFinite) {
            return null;
        }
    }

    default boolean isSame(ScalarNode value, Node allowed) {
        return value.toValue().equals(allowed.toValue())
                && (value.toValue() instanceof Bool) == (allowed.toValue() instanceof Bool);
    }

    /** What a {@code format} demands, such as "be a subnet ID", where the value does not have it. */
    default @Nullable String unmetFormat(String format, ScalarNode value) {
        boolean unmet = format.equals("date")
                && value.string() != null
                && !(YamlScalars.plain(value.text()) instanceof Timestamp time && time.dateOnly());
        return unmet ? "be a date such as 2030-12-31" : null;
    }

    /** For messages. It must not quote a value that may be secret. */
    default String describe(Node value) {
        return value.describe();
    }

    /** A note on a value of the wrong type. */
    default @Nullable String mend(Node value, List<String> wanted) {
        return wanted.contains("string") && value instanceof ScalarNode && !value.isNull()
                ? "quote it to make it a string"
                : null;
    }

    /** Whether messages may repeat a scalar's text. */
    default boolean quotesValues() {
        return false;
    }
}
