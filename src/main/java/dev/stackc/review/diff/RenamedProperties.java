package dev.stackc.review.diff;

import dev.stackc.document.MapNode;
import dev.stackc.document.Node;
import dev.stackc.stack.heat.catalog.HeatCatalog;
import java.util.ArrayList;
import java.util.List;

/** Heat compares a property under its current name, so giving up a deprecated name replaces nothing. */
final class RenamedProperties {
    private RenamedProperties() {}

    /** A resolved resource whose properties, and those of a group's members, have their current names. */
    static Node current(StackTemplate template, Node resource) {
        if (template.dialect != Dialect.HEAT || !(resource.get("properties") instanceof MapNode properties)) {
            return resource;
        }
        String type = template.typeOf(resource);
        String memberKey = template.memberKey(resource);
        List<MapNode.Entry> renamed = new ArrayList<>();
        for (MapNode.Entry entry : properties.entries()) {
            String name = HeatCatalog.currentProperty(type, entry.name());
            renamed.add(new MapNode.Entry(
                    name.equals(entry.name()) || properties.get(name) != null
                            ? entry.key()
                            : Trees.string(entry.key().span(), null, name),
                    entry.name().equals(memberKey) ? current(template, entry.value()) : entry.value()));
        }
        List<MapNode.Entry> entries = new ArrayList<>(resource.entries());
        entries.replaceAll(entry -> entry.name().equals("properties")
                ? new MapNode.Entry(entry.key(), new MapNode(properties.span(), properties.tag(), renamed))
                : entry);
        return new MapNode(resource.span(), resource.tag(), entries);
    }
}
