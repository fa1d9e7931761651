package dev.stackc.check.inventory;

import dev.stackc.source.Rule;
import dev.stackc.source.Severity;

/** The rules of Ansible inventories. */
public enum InventoryRule implements Rule {
    SYNTAX("inventory/syntax", Severity.ERROR),
    UNDEFINED_GROUP("inventory/undefined-group", Severity.ERROR),
    CYCLE("inventory/cycle", Severity.ERROR),
    RANGE("inventory/range", Severity.ERROR),
    IGNORED("inventory/ignored", Severity.WARNING),
    VALUE_TYPE("inventory/value-type", Severity.WARNING);

    private final String id;
    private final Severity severity;

    InventoryRule(String id, Severity severity) {
        this.id = id;
        this.severity = severity;
    }

    @Override
    public String id() {
        return id;
    }

    @Override
    public Severity severity() {
        return severity;
    }
}
