package dev.stackc.inventory.rule;

import dev.stackc.source.Rule;

public final class InventoryIgnored {
    public static final Rule RULE =
            Rule.warning("inventory/ignored", "What Ansible skips or misreads without failing.");

    private InventoryIgnored() {}
}
