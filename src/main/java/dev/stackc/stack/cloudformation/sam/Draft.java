package dev.stackc.stack.cloudformation.sam;

import dev.stackc.document.ListNode;
import dev.stackc.document.MapNode;
import dev.stackc.document.Node;
import dev.stackc.document.ScalarNode;
import dev.stackc.source.Placeholder;
import dev.stackc.source.Span;
import dev.stackc.stack.cloudformation.template.ShortTags;
import dev.stackc.stack.cloudformation.template.WrittenValues;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A mapping that is being generated. What it holds of the template keeps its place; the rest stands at one span. */
final class Draft {
    private final Span span;
    private final Map<String, MapNode.Entry> entries = new LinkedHashMap<>();

    Draft(Span span) {
        this.span = span;
    }

    /** An empty mapping at the same place. */
    Draft another() {
        return new Draft(span);
    }

    /** A null value leaves the key out. */
    Draft put(String key, @Nullable Node value) {
        return value == null ? this : put(new MapNode.Entry(text(key), value));
    }

    Draft put(String key, String value) {
        return put(key, text(value));
    }

    /** An empty draft leaves the key out. */
    Draft put(String key, Draft value) {
        return value.entries.isEmpty() ? this : put(key, value.node());
    }

    Draft put(MapNode.Entry entry) {
        entries.put(entry.name(), entry);
        return this;
    }

    Draft putAll(@Nullable Node mapping) {
        for (MapNode.Entry entry : WrittenValues.entries(mapping)) {
            put(entry);
        }
        return this;
    }

    @Nullable
    Node get(String key) {
        MapNode.Entry entry = entries.get(key);
        return entry == null ? null : entry.value();
    }

    MapNode node() {
        return new MapNode(span, null, List.copyOf(entries.values()));
    }

    ScalarNode text(String text) {
        return ShortTags.string(text, span);
    }

    /** What only the transform, or packaging, works out. */
    Node unknown() {
        return text(Placeholder.UNKNOWN);
    }

    Node list(List<Node> items) {
        return new ListNode(span, null, items);
    }

    Node ref(String name) {
        return another().put("Ref", name).node();
    }

    Node arn(String name) {
        return another()
                .put("Fn::GetAtt", list(List.of(text(name), text("Arn"))))
                .node();
    }
}
