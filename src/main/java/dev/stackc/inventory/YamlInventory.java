package dev.stackc.inventory;

import dev.stackc.document.MapNode;
import dev.stackc.document.Node;
import dev.stackc.document.Nodes;
import dev.stackc.document.ScalarNode;
import dev.stackc.inventory.rule.InventoryIgnored;
import dev.stackc.inventory.rule.InventorySyntax;
import dev.stackc.source.Diagnostic;
import dev.stackc.source.Spelling;
import dev.stackc.value.None;
import java.util.List;

/** Reads a YAML inventory, in which naming a child group also defines it. */
final class YamlInventory {
    private static final List<String> PARTS = List.of("hosts", "children", "vars");

    private final InventoryFile source;

    YamlInventory(InventoryFile source) {
        this.source = source;
    }

    void read(MapNode root) {
        for (MapNode.Entry group : root.entries()) {
            group(group);
        }
    }

    private InventoryGroup group(MapNode.Entry group) {
        InventoryGroup added = source.inventory.addGroup(group.name());
        Node body = group.value();
        if (group.key().string() == null) {
            source.report(InventorySyntax.RULE, group.key().span(), "the name of a group must be a string; quote it");
        } else if (!(body instanceof MapNode) && !body.isNull()) {
            source.report(
                    InventoryIgnored.RULE,
                    body.span(),
                    "Ansible skips the group \"" + group.name() + "\", because it is " + body.describe()
                            + " and no mapping");
        }
        if (group.key().string() != null) {
            source.misreadings.group(group.name(), group.key().span());
        }
        for (MapNode.Entry part : body.entries()) {
            Node value = part.value();
            if (!PARTS.contains(part.name())) {
                source.report(Diagnostic.of(
                                InventoryIgnored.RULE,
                                part.key().span(),
                                "Ansible skips \"" + part.name() + "\": a group holds only hosts, children and vars")
                        .note(Spelling.hint(part.name(), PARTS)));
            } else if (!(value instanceof MapNode) && !value.isNull() && value.string() == null) {
                source.report(
                        InventorySyntax.RULE,
                        value.span(),
                        "\"" + part.name() + "\" must be a mapping, not " + value.describe());
            } else {
                for (MapNode.Entry entry : entries(value)) {
                    switch (part.name()) {
                        case "hosts" -> host(added, entry);
                        case "vars" -> added.set(entry);
                        default -> {
                            source.graph.addChild(
                                    group.name(), entry.name(), entry.key().span());
                            source.inventory.addChild(added, group(entry));
                        }
                    }
                }
            }
        }
        return added;
    }

    /** A string stands for a mapping with that one key. */
    private static List<MapNode.Entry> entries(Node part) {
        return part instanceof ScalarNode name && !part.isNull()
                ? List.of(new MapNode.Entry(name, Nodes.scalar(None.NONE, part.span())))
                : part.entries();
    }

    private void host(InventoryGroup group, MapNode.Entry host) {
        Node variables = host.value();
        if (host.key().string() == null) {
            source.report(InventorySyntax.RULE, host.key().span(), "the name of a host must be a string; quote it");
        } else if (!(variables instanceof MapNode) && variables.toValue().truthy()) {
            source.report(
                    InventorySyntax.RULE,
                    variables.span(),
                    "the variables of a host must be a mapping, not " + variables.describe());
        } else {
            source.addHosts(group, host.name(), host.key().span(), variables.entries());
        }
    }
}
