package dev.stackc.inventory.rule;

import dev.stackc.source.Rule;

public final class InventoryCycle {
    public static final Rule RULE = Rule.error("inventory/cycle", "A group that holds itself.")
            .wrong("hosts.ini", """
                    [a:children]
                    b
                    [b:children]
                    a
                    """)
            .right("hosts.ini", """
                    [a:children]
                    b
                    [b]
                    web1
                    """);

    private InventoryCycle() {}
}
