package dev.stackc.inventory.rule;

import dev.stackc.source.Rule;

public final class InventoryPluginFileName {
    public static final Rule RULE = Rule.warning(
                    "inventory/plugin-file-name",
                    "Settings of the `aws_ec2` plug-in in a file that it declines, since its name does not end in"
                            + " `aws_ec2.yml` or `aws_ec2.yaml`.")
            .wrong("hosts.j2", "plugin: amazon.aws.aws_ec2\n")
            .wrong("stackc.yaml", """
                    stacks:
                      s:
                        files: {shop.yml: hosts.j2}
                    """)
            .right("stackc.yaml", """
                    stacks:
                      s:
                        files: {shop.aws_ec2.yml: hosts.j2}
                    """);

    private InventoryPluginFileName() {}
}
