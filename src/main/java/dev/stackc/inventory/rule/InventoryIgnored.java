package dev.stackc.inventory.rule;

import dev.stackc.source.Rule;

public final class InventoryIgnored {
    public static final Rule RULE = Rule.warning("inventory/ignored", "What Ansible skips or misreads without failing.")
            .wrong("hosts.ini", """
                    [web]
                    web1
                    ansible_user=ops
                    """)
            .right("hosts.ini", """
                    [web]
                    web1
                    [web:vars]
                    ansible_user=ops
                    """);

    private InventoryIgnored() {}
}
