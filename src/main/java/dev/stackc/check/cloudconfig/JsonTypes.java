package dev.stackc.check.cloudconfig;

import dev.stackc.document.ListNode;
import dev.stackc.document.Node;
import dev.stackc.document.ScalarNode;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.stream.Collectors;

/** The {@code type} keyword, for YAML nodes. */
final class JsonTypes {
    private JsonTypes() {}

    /** The types that a schema names; empty where it takes any. */
    static List<String> allowed(Node schema) {
        Node type = schema.get("type");
        List<String> types = new ArrayList<>();
        for (Node each : type == null ? List.<Node>of() : type instanceof ListNode ? type.items() : List.of(type)) {
            types.add(each.toValue().str());
        }
        return types;
    }

    static boolean fits(Node node, Node schema) {
        List<String> types = allowed(schema);
        String type = typeOf(node);
        return types.isEmpty() || types.contains(type) || (type.equals("integer") && types.contains("number"));
    }

    private static String typeOf(Node node) {
        if (!(node instanceof ScalarNode)) {
            return node instanceof ListNode ? "array" : "object";
        }
        return switch (node.toValue().typeName()) {
            case "str" -> "string";
            case "bool" -> "boolean";
            case "int" -> "integer";
            case "float" -> "number";
            case "NoneType" -> "null";
            default -> "date";
        };
    }

    static String describe(Collection<String> types) {
        return types.stream()
                .map(type -> switch (type) {
                    case "array" -> "a list";
                    case "object" -> "a mapping";
                    case "integer" -> "a whole number";
                    case "null" -> "null";
                    default -> "a " + type;
                })
                .collect(Collectors.joining(" or "));
    }
}
