package dev.stackc.inventory.rule;

import dev.stackc.source.Rule;

public final class InventorySyntax {
    public static final Rule RULE = Rule.error("inventory/syntax", "A line or entry at which Ansible stops.");

    private InventorySyntax() {}
}
