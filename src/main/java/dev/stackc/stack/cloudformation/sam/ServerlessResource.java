package dev.stackc.stack.cloudformation.sam;

import dev.stackc.document.ListNode;
import dev.stackc.document.MapNode;
import dev.stackc.document.Node;
import dev.stackc.document.ScalarNode;
import dev.stackc.schema.Schema;
import dev.stackc.stack.cloudformation.template.Intrinsic;
import dev.stackc.stack.cloudformation.template.WrittenValues;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A resource of one of SAM's types.
 *
 * @param properties its own over those of {@code Globals}
 */
public record ServerlessResource(ScalarNode key, Node body, String kind, MapNode properties) {
    public static final String PREFIX = "AWS::Serverless::";

    /** Null for any other type. */
    public static @Nullable ServerlessResource of(MapNode.Entry declaration, Node root) {
        Node body = declaration.value();
        String type = WrittenValues.text(body.get("Type"));
        if (type == null || !type.startsWith(PREFIX)) {
            return null;
        }
        String kind = type.substring(PREFIX.length());
        MapNode own = body.get("Properties") instanceof MapNode written
                ? written
                : new Draft(declaration.key().span()).node();
        return new ServerlessResource(
                declaration.key(),
                body,
                kind,
                new Untranslated(merged(globals(root, kind, body.get("IgnoreGlobals")), own))
                        .rest(new Draft(own.span()))
                        .node());
    }

    static MapNode globals(Node root, String kind, @Nullable Node ignored) {
        List<String> names = Schema.textsOf(ignored);
        Draft globals = new Draft(root.span());
        for (Node section : WrittenValues.at(root, "Globals/" + kind)) {
            for (MapNode.Entry entry : section.entries()) {
                if (!names.contains("*") && !names.contains(entry.name())) {
                    globals.put(entry);
                }
            }
        }
        return globals.node();
    }

    /** Mappings merge, lists join, and anything else, a function's call included, is replaced. */
    private static MapNode merged(MapNode global, MapNode own) {
        Draft result = new Draft(own.span()).putAll(global);
        for (MapNode.Entry entry : own.entries()) {
            Node shared = global.get(entry.name());
            Node value = entry.value();
            if (shared instanceof ListNode && value instanceof ListNode) {
                List<Node> items = new ArrayList<>(shared.items());
                items.addAll(value.items());
                value = new ListNode(value.span(), null, items);
            } else if (shared instanceof MapNode outer
                    && value instanceof MapNode inner
                    && Intrinsic.of(outer) == null
                    && Intrinsic.of(inner) == null) {
                value = merged(outer, inner);
            }
            result.put(new MapNode.Entry(entry.key(), value));
        }
        return result.node();
    }

    public String name() {
        return key.text();
    }

    /** Whether another transform adds to its properties or events. */
    public boolean isOpen() {
        Node events = properties.get("Events");
        return WrittenValues.isOpen(body)
                || WrittenValues.isOpen(properties)
                || (events != null && WrittenValues.isOpen(events));
    }

    Draft draft() {
        return new Draft(key.span());
    }
}
