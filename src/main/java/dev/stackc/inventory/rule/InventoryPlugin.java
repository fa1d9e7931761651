package dev.stackc.inventory.rule;

import dev.stackc.source.Rule;

public final class InventoryPlugin {
    public static final Rule RULE = Rule.warning(
                    "inventory/plugin",
                    "An option, filter, host name or expression that the `aws_ec2` plug-in skips, misreads or"
                            + " refuses.")
            .wrong("aws_ec2.yml", """
                    plugin: amazon.aws.aws_ec2
                    filters:
                      tag:Managed: yes
                    """)
            .right("aws_ec2.yml", """
                    plugin: amazon.aws.aws_ec2
                    filters:
                      tag:Managed: "yes"
                    """);

    private InventoryPlugin() {}
}
