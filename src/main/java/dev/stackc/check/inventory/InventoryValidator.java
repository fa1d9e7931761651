package dev.stackc.check.inventory;

import dev.stackc.check.CheckContext;
import dev.stackc.check.Reporter;
import dev.stackc.check.Validator;
import dev.stackc.document.MapNode;
import dev.stackc.inventory.InventoryFile;
import dev.stackc.inventory.rule.InventorySyntax;
import dev.stackc.source.SourceFile;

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
            if (root != null && !InventoryFile.isPlugin(root)) {
                inventory.readYaml(root);
            }
        } else {
            inventory.readIni();
        }
    }
}
