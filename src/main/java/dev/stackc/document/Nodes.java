package dev.stackc.document;

import dev.stackc.source.SourceFile;
import dev.stackc.source.SourceMap;
import dev.stackc.source.Span;
import dev.stackc.value.Dict;
import dev.stackc.value.Sequence;
import dev.stackc.value.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Makes trees from values that no document holds. */
public final class Nodes {
    private Nodes() {}

    /** A tree in which every node is placed at one span. */
    public static Node of(Value value, Span span) {
        if (value instanceof Dict dict) {
            return mapping(dict, span);
        }
        if (value instanceof Sequence) {
            List<Node> items = new ArrayList<>();
            for (Value item : value.iterate()) {
                items.add(of(item, span));
            }
            return new ListNode(span, null, items);
        }
        return scalar(value, span);
    }

    public static MapNode mapping(Dict dict, Span span) {
        List<MapNode.Entry> entries = new ArrayList<>();
        for (Map.Entry<Value, Value> entry : dict.entries()) {
            entries.add(new MapNode.Entry(scalar(entry.getKey(), span), of(entry.getValue(), span)));
        }
        return new MapNode(span, null, entries);
    }

    public static ScalarNode scalar(Value value, Span span) {
        String text = value.str();
        SourceFile spelt = SourceFile.derived(span.file().name(), text, SourceMap.whole(text.length(), span));
        return new ScalarNode(spelt.span(0, text.length()), null, text, value, ScalarNode.Style.PLAIN);
    }
}
