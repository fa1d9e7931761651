package dev.stackc.inventory;

import dev.stackc.document.ListNode;
import dev.stackc.document.MapNode;
import dev.stackc.document.Node;
import dev.stackc.document.ScalarNode;
import dev.stackc.inventory.rule.InventorySyntax;
import dev.stackc.template.jinja.JinjaEngine;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads what {@code ansible-inventory --list} prints, which is how a dynamic inventory comes in. */
final class ListedInventory {
    private final InventoryFile source;
    private final Inventory inventory;

    ListedInventory(InventoryFile source) {
        this.source = source;
        this.inventory = source.inventory;
    }

    void read(MapNode root) {
        // Groups are printed by name, so only the lists of children keep the order that they had.
        for (MapNode.Entry entry : root.entries()) {
            if (!entry.name().equals("_meta")) {
                group(inventory.addGroup(entry.name()), entry.value());
            }
        }
        for (MapNode.Entry host : part(part(root, "_meta"), "hostvars").entries()) {
            InventoryHost known = inventory.hostNames().contains(host.name()) ? inventory.host(host.name()) : null;
            if (known != null) {
                for (MapNode.Entry variable : restored(host.value()).entries()) {
                    known.variables().set(variable);
                }
            }
        }
    }

    private void group(InventoryGroup group, Node body) {
        for (Node host : (body instanceof ListNode ? body : part(body, "hosts")).items()) {
            String name = name(host);
            if (name != null) {
                inventory.addMember(group, inventory.addHost(name, null, host.span(), source.file.path()));
            }
        }
        for (Node child : part(body, "children").items()) {
            String name = name(child);
            if (name != null) {
                source.graph.addChild(group.name(), name, child.span());
                inventory.addChild(group, inventory.addGroup(name));
            }
        }
        for (MapNode.Entry variable : restored(part(body, "vars")).entries()) {
            group.set(variable);
        }
    }

    private @Nullable String name(Node written) {
        String name = restored(written).string();
        if (name == null) {
            source.report(InventorySyntax.RULE, written.span(), "a name must be a string, not " + written.describe());
        }
        return name;
    }

    private static Node part(Node node, String key) {
        Node part = node.get(key);
        return part != null ? part : new ListNode(node.span(), null, List.of());
    }

    /** JSON has no tags, so Ansible wraps a vault, and text that is no template, in a mapping. */
    private static Node restored(Node node) {
        if (node.get("__ansible_vault") instanceof ScalarNode vault) {
            return new ScalarNode(vault.span(), "!vault", vault.text(), vault.toValue(), vault.style());
        }
        if (node.get("__ansible_unsafe") instanceof ScalarNode text) {
            // The tag would also have "123" read as a number.
            return JinjaEngine.isTemplate(text.text())
                    ? new ScalarNode(text.span(), "!unsafe", text.text(), text.toValue(), text.style())
                    : text;
        }
        if (node instanceof ListNode) {
            List<Node> items = new ArrayList<>();
            for (Node item : node.items()) {
                items.add(restored(item));
            }
            return new ListNode(node.span(), null, items);
        }
        List<MapNode.Entry> entries = new ArrayList<>();
        for (MapNode.Entry entry : node.entries()) {
            entries.add(new MapNode.Entry(entry.key(), restored(entry.value())));
        }
        return node instanceof MapNode ? new MapNode(node.span(), null, entries) : node;
    }
}
