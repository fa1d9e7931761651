package dev.stackc.schema;

import dev.stackc.document.MapNode;
import dev.stackc.document.Node;
import dev.stackc.source.Wording;

/**
 * How messages speak of a value.
 *
 * @param place the node to blame for what the value lacks: its key, where it has one
 * @param key the key that the value stands under, directly or as an item of its list; empty where there is none
 */
public record Subject(String name, Node place, String key, boolean isItem) {
    public Subject(String name, Node place) {
        this(name, place, "", false);
    }

    public static Subject of(MapNode.Entry entry) {
        return new Subject(Wording.quote(entry.name()), entry.key(), entry.name(), false);
    }

    public Subject item(Node item) {
        return new Subject(isItem ? name : "an item of " + name, item, key, true);
    }
}
