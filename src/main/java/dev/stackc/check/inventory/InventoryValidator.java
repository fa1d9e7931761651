package dev.stackc.check.inventory;

import dev.stackc.check.CheckContext;
import dev.stackc.check.Validator;
import dev.stackc.check.inventory.rule.InventorySyntax;
import dev.stackc.source.SourceFile;

/** Checks an inventory as Ansible would parse it. */
public final class InventoryValidator implements Validator {
    @Override
    public void validate(SourceFile file, CheckContext context) {
        if (file.text().isBlank()) {
            context.reporter().report(InventorySyntax.RULE, file.firstLine(), "this inventory is empty");
        } else if (isYaml(file)) {
            YamlInventory.check(file, context);
        } else {
            IniInventory.check(file, context.reporter());
        }
    }

    private static boolean isYaml(SourceFile file) {
        if (file.name().matches(".*\\.(ya?ml|json)")) {
            return true;
        }
        String first = file.text()
                .lines()
                .map(String::strip)
                .filter(line -> !line.isEmpty() && !line.startsWith("#"))
                .findFirst()
                .orElse("");
        return !file.name().endsWith(".ini") && first.matches("---.*|\\{.*|[\\w-]+:(\\s+#.*)?");
    }
}
