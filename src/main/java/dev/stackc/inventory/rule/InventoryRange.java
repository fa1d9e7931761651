package dev.stackc.inventory.rule;

import dev.stackc.source.Rule;

public final class InventoryRange {
    public static final Rule RULE = Rule.error("inventory/range", "A host range that Ansible refuses.");

    private InventoryRange() {}
}
