package dev.stackc.document;

import dev.stackc.source.Span;
import dev.stackc.value.ListValue;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A list. Compared by identity. */
public final class ListNode implements Node {
    private final Span span;
    private final @Nullable String tag;
    private final List<Node> items;

    public ListNode(Span span, @Nullable String tag, List<? extends Node> items) {
        this.span = span;
        this.tag = tag;
        this.items = List.copyOf(items);
    }

    @Override
    public Span span() {
        return span;
    }

    @Override
    public @Nullable String tag() {
        return tag;
    }

    @Override
    public List<Node> items() {
        return items;
    }

    @Override
    public ListValue toValue() {
        ListValue list = new ListValue();
        for (Node item : items) {
            list.add(item.toValue());
        }
        return list;
    }

    @Override
    public String describe() {
        return "a list";
    }
}
