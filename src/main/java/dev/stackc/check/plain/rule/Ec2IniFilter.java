package dev.stackc.check.plain.rule;

import dev.stackc.source.Rule;

public final class Ec2IniFilter {
    public static final Rule RULE = Rule.error(
                    "ec2-ini/filter", "A part of `instance_filters` that is not `name=value`.")
            .wrong("ec2.ini", """
                    [ec2]
                    instance_filters = tag:env
                    """)
            .right("ec2.ini", """
                    [ec2]
                    instance_filters = tag:env=prod
                    """);

    private Ec2IniFilter() {}
}
