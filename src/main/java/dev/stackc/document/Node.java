package dev.stackc.document;

import dev.stackc.source.Span;
import dev.stackc.value.Value;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A value of a YAML or JSON document, with its place. An alias is the very node that it names. */
public sealed interface Node permits ScalarNode, ListNode, MapNode {
    Span span();

    /** An explicit tag that YAML does not define, such as {@code !Ref} or {@code !vault}. */
    @Nullable
    String tag();

    /** Whether it is of a type that Ansible loads and we have no value for. It fails only what reads it. */
    default boolean hasUnsupportedTag() {
        String tag = tag();
        return tag != null && List.of("!!binary", "!!set", "!!omap", "!!pairs").contains(tag);
    }

    /** A new value with this node's data; tags are ignored and templates stay text. */
    Value toValue();

    /** What it is, for messages: "a mapping", "a list", "a string", "a number", "a boolean", "null". */
    String describe();

    /** The value of a key, or null where this is no mapping or has no such key. */
    default @Nullable Node get(String key) {
        return null;
    }

    /** The text of a string, or null for anything else. */
    default @Nullable String string() {
        return null;
    }

    default boolean isNull() {
        return false;
    }

    /** The items of a list; empty for anything else. */
    default List<Node> items() {
        return List.of();
    }

    /** The entries of a mapping; empty for anything else. */
    default List<MapNode.Entry> entries() {
        return List.of();
    }
}
