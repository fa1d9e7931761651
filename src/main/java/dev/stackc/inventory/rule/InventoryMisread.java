package dev.stackc.inventory.rule;

import dev.stackc.source.Rule;

public final class InventoryMisread {
    public static final Rule RULE = Rule.warning(
                    "inventory/misread",
                    "What Ansible reads otherwise than it looks: a `#` within a host's word, a comment after a value"
                            + " under `:vars`, a version such as 3.10, a variable set twice, or a host with a group's name.")
            .wrong("hosts.ini", """
                    [web]
                    web1 token=abc#123
                    """)
            .right("hosts.ini", """
                    [web]
                    web1 token="abc#123"
                    """);

    private InventoryMisread() {}
}
