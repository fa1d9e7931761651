package dev.stackc.inventory;

import dev.stackc.document.MapNode;
import java.util.LinkedHashSet;
import java.util.Set;

/** One group. Compared by identity. */
public final class InventoryGroup {
    final Set<InventoryHost> hosts = new LinkedHashSet<>();
    final Set<InventoryGroup> children = new LinkedHashSet<>();
    final Set<InventoryGroup> parents = new LinkedHashSet<>();

    /** The length of the longest way down from {@code all}. */
    int depth;

    long priority = 1;

    private final String name;
    private final InventoryVariables variables = new InventoryVariables();

    InventoryGroup(String name) {
        this.name = name;
    }

    public String name() {
        return name;
    }

    public InventoryVariables variables() {
        return variables;
    }

    void set(MapNode.Entry entry) {
        if (!entry.name().equals("ansible_group_priority")) {
            variables.set(entry);
            return;
        }
        String text = entry.value().toValue().str().strip();
        if (text.matches("[-+]?[0-9]{1,18}")) {
            priority = Long.parseLong(text);
        }
    }
}
