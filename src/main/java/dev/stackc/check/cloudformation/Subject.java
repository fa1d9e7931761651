package dev.stackc.check.cloudformation;

import dev.stackc.check.Wording;
import dev.stackc.document.MapNode;
import dev.stackc.document.Node;

/**
 * How messages speak of a value.
 *
 * @param place the node to blame for what the value lacks: its key, where it has one
 */
record Subject(String name, Node place) {
    static Subject of(MapNode.Entry entry) {
        return new Subject(Wording.quote(entry.name()), entry.key());
    }

    static Subject of(Section section, MapNode.Entry entry) {
        return new Subject(section.noun + " " + Wording.quote(entry.name()), entry.key());
    }

    Subject item(Node item) {
        return new Subject("an item of " + name, item);
    }
}
