package dev.stackc.stack.cloudformation.template;

import dev.stackc.document.ListNode;
import dev.stackc.document.MapNode;
import dev.stackc.document.Node;
import dev.stackc.document.ScalarNode;
import dev.stackc.source.Span;
import dev.stackc.value.Str;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;

/** Rewrites YAML's short form of the intrinsic functions, such as {@code !Ref x}, as the long one. */
public final class ShortTags {
    private final IdentityHashMap<Node, Node> expanded = new IdentityHashMap<>();

    private ShortTags() {}

    /**
     * The same tree, at the same positions, with each short tag as a mapping of one key. The argument of
     * {@code Fn::GetAtt} becomes a list in either form, so that equal templates give equal trees.
     */
    public static Node expand(Node node) {
        return new ShortTags().visit(node);
    }

    private Node visit(Node node) {
        if (node instanceof ScalarNode && node.tag() == null) {
            return node;
        }
        Node known = expanded.get(node);
        if (known == null) {
            known = rewrite(node);
            expanded.put(node, known);
        }
        return known;
    }

    private Node rewrite(Node node) {
        Node bare = withoutTag(node);
        String tag = node.tag();
        if (tag == null || !tag.startsWith("!") || tag.startsWith("!!")) {
            return bare;
        }
        String name = tag.equals("!Ref") || tag.equals("!Condition") ? tag.substring(1) : "Fn::" + tag.substring(1);
        return new MapNode(node.span(), null, List.of(entry(string(name, node.span()), bare)));
    }

    private Node withoutTag(Node node) {
        if (node instanceof ScalarNode scalar) {
            return new ScalarNode(scalar.span(), null, scalar.text(), scalar.toValue(), scalar.style());
        }
        boolean same = node.tag() == null;
        if (node instanceof ListNode) {
            List<Node> items = new ArrayList<>();
            for (Node item : node.items()) {
                Node visited = visit(item);
                same &= visited.equals(item);
                items.add(visited);
            }
            return same ? node : new ListNode(node.span(), null, items);
        }
        List<MapNode.Entry> entries = new ArrayList<>();
        for (MapNode.Entry entry : node.entries()) {
            MapNode.Entry visited = entry(entry.key(), visit(entry.value()));
            same &= visited.value().equals(entry.value());
            entries.add(visited);
        }
        return same ? node : new MapNode(node.span(), null, entries);
    }

    private static MapNode.Entry entry(ScalarNode key, Node value) {
        String text = value.string();
        if (text == null || !key.text().equals("Fn::GetAtt") || text.indexOf('.') < 0) {
            return new MapNode.Entry(key, value);
        }
        return new MapNode.Entry(key, resourceAndAttribute(text, value.span()));
    }

    /** Splits {@code Resource.Attribute} at its first dot. */
    public static ListNode resourceAndAttribute(String text, Span span) {
        int dot = text.indexOf('.');
        int start = span.text().indexOf(text);
        Span resource = span;
        Span attribute = span;
        if (start >= 0) {
            start += span.start();
            resource = span.file().span(start, start + dot);
            attribute = span.file().span(start + dot + 1, start + text.length());
        }
        return new ListNode(
                span,
                null,
                List.of(string(text.substring(0, dot), resource), string(text.substring(dot + 1), attribute)));
    }

    public static ScalarNode string(String text, Span span) {
        return new ScalarNode(span, null, text, Str.of(text), ScalarNode.Style.PLAIN);
    }
}
