package dev.stackc.schema;

import dev.stackc.document.ListNode;
import dev.stackc.document.MapNode;
import dev.stackc.document.Node;
import dev.stackc.document.ScalarNode;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A part of a JSON Schema from a catalog, with the whole that its {@code $ref}s point into. */
public record Schema(Node node, Node root) {
    public static Schema of(Node root) {
        return new Schema(root, root);
    }

    public @Nullable Schema child(String keyword) {
        Node child = node.get(keyword);
        return child == null ? null : new Schema(child, root);
    }

    public List<Schema> children(String keyword) {
        Node listed = node.get(keyword);
        if (listed == null) {
            return List.of();
        }
        List<Schema> children = new ArrayList<>();
        for (Node child : oneOrMany(listed)) {
            children.add(new Schema(child, root));
        }
        return children;
    }

    /** What a pointer such as {@code #/definitions/Tag} names; a schema that allows anything where it names nothing. */
    public Schema pointer(String pointer) {
        Node target = root;
        for (String step : pointer.substring(1).split("/", -1)) {
            target = target == null || step.isEmpty() ? target : target.get(step);
        }
        return new Schema(target == null ? new MapNode(root.span(), null, List.of()) : target, root);
    }

    public boolean allowsNothing() {
        return node instanceof ScalarNode scalar && scalar.text().equals("false");
    }

    public boolean has(String keyword) {
        return node.get(keyword) != null;
    }

    public @Nullable String text(String keyword) {
        return node.get(keyword) instanceof ScalarNode scalar ? scalar.text() : null;
    }

    public @Nullable BigDecimal number(String keyword) {
        String text = text(keyword);
        return text == null ? null : new BigDecimal(text);
    }

    public List<MapNode.Entry> entries(String keyword) {
        return node.get(keyword) instanceof MapNode mapping ? mapping.entries() : List.of();
    }

    public List<String> keys(String keyword) {
        return node.get(keyword) instanceof MapNode mapping ? mapping.names() : List.of();
    }

    /** The texts of a keyword that holds one or a list. */
    public List<String> texts(String keyword) {
        return textsOf(node.get(keyword));
    }

    public static List<String> textsOf(@Nullable Node oneOrMany) {
        if (oneOrMany == null) {
            return List.of();
        }
        List<String> texts = new ArrayList<>();
        for (Node each : oneOrMany(oneOrMany)) {
            if (each instanceof ScalarNode scalar) {
                texts.add(scalar.text());
            }
        }
        return texts;
    }

    static List<Node> oneOrMany(@Nullable Node node) {
        return node == null ? List.of() : node instanceof ListNode ? node.items() : List.of(node);
    }
}
