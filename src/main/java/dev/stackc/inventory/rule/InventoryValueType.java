package dev.stackc.inventory.rule;

import dev.stackc.source.Rule;

public final class InventoryValueType {
    public static final Rule RULE = Rule.warning(
                    "inventory/value-type", "A value whose type differs between a host's line and `:vars`.")
            .wrong("hosts.ini", """
                    [web]
                    web1 port="80"
                    """)
            .right("hosts.ini", """
                    [web]
                    web1 port=80
                    """);

    private InventoryValueType() {}
}
