package dev.stackc.vars;

import dev.stackc.document.ListNode;
import dev.stackc.document.MapNode;
import dev.stackc.document.Node;
import dev.stackc.document.Nodes;
import dev.stackc.document.ScalarNode;
import dev.stackc.source.Span;
import dev.stackc.template.jinja.JinjaEngine;
import dev.stackc.value.Dict;
import dev.stackc.value.Sequence;
import dev.stackc.value.Undefined;
import dev.stackc.value.Value;
import java.util.ArrayList;
import java.util.List;

/** Makes nodes of values that are worked out already, so that a scope reads them back unchanged. */
public final class LiteralNodes {
    private LiteralNodes() {}

    /** An undefined part fails whoever reads it. */
    public static Node of(Value value, Span place) {
        if (value instanceof Dict dict) {
            List<MapNode.Entry> entries = new ArrayList<>();
            dict.entries()
                    .forEach(entry -> entries.add(
                            new MapNode.Entry(Nodes.scalar(entry.getKey(), place), of(entry.getValue(), place))));
            return new MapNode(place, null, entries);
        }
        if (value instanceof Sequence) {
            return new ListNode(
                    place,
                    null,
                    value.iterate().stream().map(item -> of(item, place)).toList());
        }
        String text = value instanceof Undefined ? "" : value.str();
        return new ScalarNode(
                place, JinjaEngine.isTemplate(text) ? "!unsafe" : null, text, value, ScalarNode.Style.PLAIN);
    }
}
