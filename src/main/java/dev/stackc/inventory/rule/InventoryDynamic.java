package dev.stackc.inventory.rule;

import dev.stackc.source.Rule;

public final class InventoryDynamic {
    public static final Rule RULE = Rule.error(
                    "inventory/dynamic",
                    "An inventory script or plug-in, which stackc never runs. Save what `ansible-inventory --list` prints,"
                            + " and name that file.")
            .fixed()
            .wrong("stackc.yaml", "stacks:\n  s:\n    inventory: hosts.yml\n    host: web1\n    files: {a.txt: a.j2}\n")
            .wrong("a.j2", "{{ inventory_hostname }}\n")
            .wrong("hosts.yml", "plugin: amazon.aws.aws_ec2\n")
            .right("hosts.yml", "{\"_meta\": {\"hostvars\": {}}, \"web\": {\"hosts\": [\"web1\"]}}\n");

    private InventoryDynamic() {}
}
