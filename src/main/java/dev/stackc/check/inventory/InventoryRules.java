package dev.stackc.check.inventory;

import dev.stackc.check.inventory.rule.InventoryCycle;
import dev.stackc.check.inventory.rule.InventoryIgnored;
import dev.stackc.check.inventory.rule.InventoryRange;
import dev.stackc.check.inventory.rule.InventorySyntax;
import dev.stackc.check.inventory.rule.InventoryUndefinedGroup;
import dev.stackc.check.inventory.rule.InventoryValueType;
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
