package dev.stackc.check.inventory;

import dev.stackc.inventory.rule.InventoryCycle;
import dev.stackc.inventory.rule.InventoryIgnored;
import dev.stackc.inventory.rule.InventoryRange;
import dev.stackc.inventory.rule.InventorySyntax;
import dev.stackc.inventory.rule.InventoryUndefinedGroup;
import dev.stackc.inventory.rule.InventoryValueType;
import dev.stackc.source.Rule;
import java.util.List;

/** The rules of Ansible inventories. */
public final class InventoryRules {
    private InventoryRules() {}

    public static List<Rule> all() {
        return List.of(
                InventorySyntax.RULE,
                InventoryUndefinedGroup.RULE,
                InventoryCycle.RULE,
                InventoryRange.RULE,
                InventoryIgnored.RULE,
                InventoryValueType.RULE);
    }
}
