package dev.stackc.check.schema;

import dev.stackc.document.ListNode;
import dev.stackc.document.MapNode;
import dev.stackc.document.Node;
import dev.stackc.document.ScalarNode;
import dev.stackc.source.Fault;
import dev.stackc.source.rule.ProjectInvalid;
import dev.stackc.value.Bool;
import dev.stackc.value.Int;
import dev.stackc.value.Numeric;
import dev.stackc.value.Real;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Refuses a schema whose keywords have the wrong form. The library passes over most of those, and so would pass any
 * value. It takes what any draft since 4 allows; loading a draft's own schema would cost each run more than the check.
 */
final class SchemaShape {
    private static final List<String> TYPES =
            List.of("null", "boolean", "object", "array", "number", "integer", "string");

    private SchemaShape() {}

    static void require(Node schema) {
        if (!(schema instanceof MapNode) && !isBoolean(schema)) {
            throw wrong(schema, "a schema must be a mapping, not " + schema.describe());
        }
        for (MapNode.Entry entry : schema.entries()) {
            String form = formUnlessMet(entry.name(), entry.value());
            if (form != null) {
                throw wrong(entry.key(), "\"" + entry.name() + "\" must be " + form);
            }
            for (Node inner : subschemas(entry.name(), entry.value())) {
                // In YAML, a name with nothing after it is a natural way to allow any value.
                if (!inner.isNull()) {
                    require(inner);
                }
            }
        }
    }

    private static @Nullable String formUnlessMet(String keyword, Node value) {
        return switch (keyword) {
            case "properties", "patternProperties", "$defs", "definitions", "dependentSchemas", "dependencies" ->
                value instanceof MapNode ? null : "a mapping of names to schemas";
            case "dependentRequired" ->
                value instanceof MapNode && values(value).stream().allMatch(SchemaShape::isNames)
                        ? null
                        : "a mapping of names to lists of names";
            case "allOf", "anyOf", "oneOf", "prefixItems" -> value instanceof ListNode ? null : "a list of schemas";
            case "required" -> isNames(value) ? null : "a list of names";
            case "enum" -> value instanceof ListNode ? null : "a list of values";
            case "type" ->
                (value instanceof ListNode ? value.items() : List.of(value))
                                .stream().allMatch(SchemaShape::isType)
                        ? null
                        : "one of " + String.join(", ", TYPES) + ", or a list of them";
            case "$ref", "$schema", "format" -> value.string() != null ? null : "a string";
            case "pattern" -> value instanceof ScalarNode && !value.isNull() ? null : "a regular expression";
            case "uniqueItems" -> isBoolean(value) ? null : "true or false";
            case "minimum", "maximum", "multipleOf" -> isNumber(value) ? null : "a number";
            case "exclusiveMinimum", "exclusiveMaximum" -> isNumber(value) || isBoolean(value) ? null : "a number";
            case "minLength",
                    "maxLength",
                    "minItems",
                    "maxItems",
                    "minProperties",
                    "maxProperties",
                    "minContains",
                    "maxContains" ->
                isNumber(value) && isCount(((Numeric) value.toValue()).toDouble())
                        ? null
                        : "a whole number, zero or more";
            default -> null;
        };
    }

    private static List<Node> subschemas(String keyword, Node value) {
        return switch (keyword) {
            case "properties", "patternProperties", "$defs", "definitions", "dependentSchemas" -> values(value);
            case "dependencies" ->
                values(value).stream().filter(each -> !isNames(each)).toList();
            case "allOf", "anyOf", "oneOf", "prefixItems" -> value.items();
            case "items" -> value instanceof ListNode ? value.items() : List.of(value);
            case "not",
                    "if",
                    "then",
                    "else",
                    "contains",
                    "propertyNames",
                    "additionalProperties",
                    "additionalItems",
                    "unevaluatedProperties",
                    "unevaluatedItems" -> List.of(value);
            default -> List.of();
        };
    }

    private static List<Node> values(Node mapping) {
        return mapping.entries().stream().map(MapNode.Entry::value).toList();
    }

    private static boolean isNames(Node value) {
        return value instanceof ListNode && value.items().stream().allMatch(item -> item instanceof ScalarNode);
    }

    private static boolean isType(Node value) {
        return value instanceof ScalarNode scalar && TYPES.contains(scalar.text());
    }

    private static boolean isBoolean(Node value) {
        return value instanceof ScalarNode && value.toValue() instanceof Bool;
    }

    private static boolean isNumber(Node value) {
        return value instanceof ScalarNode && (value.toValue() instanceof Int || value.toValue() instanceof Real);
    }

    private static boolean isCount(double number) {
        return number >= 0 && number == Math.rint(number);
    }

    private static Fault wrong(Node place, String reason) {
        return new Fault(ProjectInvalid.RULE, place.span(), "this schema cannot be used: " + reason);
    }
}
