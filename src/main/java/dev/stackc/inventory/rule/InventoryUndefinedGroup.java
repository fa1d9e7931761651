package dev.stackc.inventory.rule;

import dev.stackc.source.Rule;

public final class InventoryUndefinedGroup {
    public static final Rule RULE = Rule.error(
                    "inventory/undefined-group", "A child, or `:vars`, of no group. An empty section defines a group.")
            .wrong("hosts.ini", """
                    [site:children]
                    web
                    """)
            .right("hosts.ini", """
                    [site:children]
                    web
                    [web]
                    """);

    private InventoryUndefinedGroup() {}
}
