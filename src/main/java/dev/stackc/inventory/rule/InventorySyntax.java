package dev.stackc.inventory.rule;

import dev.stackc.source.Rule;

public final class InventorySyntax {
    public static final Rule RULE = Rule.error("inventory/syntax", "A line or entry at which Ansible stops.")
            .wrong("hosts.ini", """
                    [web]
                    web1 label=two words
                    """)
            .right("hosts.ini", """
                    [web]
                    web1 label="two words"
                    """);

    private InventorySyntax() {}
}
