package dev.stackc.inventory.rule;

import dev.stackc.source.Rule;

public final class InventoryUndefinedGroup {
    public static final Rule RULE = Rule.error(
            "inventory/undefined-group", "A child, or `:vars`, of no group. An empty section defines a group.");

    private InventoryUndefinedGroup() {}
}
