package dev.stackc.check.cloudformation.value;

import dev.stackc.document.MapNode;
import dev.stackc.document.Node;
import dev.stackc.source.Wording;
import dev.stackc.stack.cloudformation.template.Section;

/**
 * How messages speak of a value.
 *
 * @param place the node to blame for what the value lacks: its key, where it has one
 */
public record NamedValue(String name, Node place) {
    public static NamedValue of(MapNode.Entry entry) {
        return new NamedValue(Wording.quote(entry.name()), entry.key());
    }

    public static NamedValue of(Section section, MapNode.Entry entry) {
        return new NamedValue(section.noun + " " + Wording.quote(entry.name()), entry.key());
    }

    public NamedValue item(Node item) {
        return new NamedValue("an item of " + name, item);
    }
}
