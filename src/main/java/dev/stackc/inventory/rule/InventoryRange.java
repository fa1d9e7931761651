package dev.stackc.inventory.rule;

import dev.stackc.source.Rule;

public final class InventoryRange {
    public static final Rule RULE = Rule.error("inventory/range", "A host range that Ansible refuses.")
            .wrong("hosts.ini", """
                    [web]
                    web[1-3]
                    """)
            .right("hosts.ini", """
                    [web]
                    web[1:3]
                    """);

    private InventoryRange() {}
}
