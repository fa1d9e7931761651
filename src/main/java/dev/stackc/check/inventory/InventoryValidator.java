package dev.stackc.check.inventory;

import dev.stackc.check.CheckContext;
import dev.stackc.check.Reporter;
import dev.stackc.check.Validator;
import dev.stackc.document.MapNode;
import dev.stackc.inventory.InventoryFile;
import dev.stackc.inventory.rule.InventoryCycle;
import dev.stackc.inventory.rule.InventoryGroupName;
import dev.stackc.inventory.rule.InventoryIgnored;
import dev.stackc.inventory.rule.InventoryMisread;
import dev.stackc.inventory.rule.InventoryPlugin;
import dev.stackc.inventory.rule.InventoryPluginFileName;
import dev.stackc.inventory.rule.InventoryRange;
import dev.stackc.inventory.rule.InventorySyntax;
import dev.stackc.inventory.rule.InventoryUndefinedGroup;
import dev.stackc.inventory.rule.InventoryValueType;
import dev.stackc.source.Rule;
import dev.stackc.source.SourceFile;
import java.util.List;

/** Checks an inventory as Ansible would parse it. */
public final class InventoryValidator implements Validator {
    @Override
    public void validate(SourceFile file, CheckContext context) {
        Reporter reporter = context.reporter();
        InventoryFile inventory = InventoryFile.checked(file, reporter::report);
        if (file.text().isBlank()) {
            reporter.report(InventorySyntax.RULE, file.firstLine(), "this inventory is empty");
        } else if (inventory.isYaml()) {
            MapNode root = context.mapping(file, InventorySyntax.RULE, "a YAML inventory");
            if (root != null && InventoryFile.isPlugin(root)) {
                Ec2Plugin.check(file, root, reporter);
            } else if (root != null) {
                inventory.readYaml(root);
            }
        } else {
            inventory.readIni();
        }
    }

    @Override
    public List<Rule> rules() {
        return List.of(
                InventorySyntax.RULE,
                InventoryUndefinedGroup.RULE,
                InventoryCycle.RULE,
                InventoryRange.RULE,
                InventoryIgnored.RULE,
                InventoryValueType.RULE,
                InventoryMisread.RULE,
                InventoryGroupName.RULE,
                InventoryPlugin.RULE,
                InventoryPluginFileName.RULE);
    }
}
