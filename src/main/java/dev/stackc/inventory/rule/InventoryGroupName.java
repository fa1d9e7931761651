package dev.stackc.inventory.rule;

import dev.stackc.source.Rule;

public final class InventoryGroupName {
    public static final Rule RULE = Rule.warning(
                    "inventory/group-name",
                    "A group's name that is no variable's name, of which Ansible warns on every run. Only the first"
                            + " is reported.")
            .wrong("hosts.ini", """
                    [web-servers]
                    web1
                    """)
            .right("hosts.ini", """
                    [web_servers]
                    web1
                    """);

    private InventoryGroupName() {}
}
