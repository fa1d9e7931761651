package dev.stackc.check.plain.rule;

import dev.stackc.source.Rule;

public final class Ec2IniUnknownValue {
    public static final Rule RULE = Rule.warning(
                    "ec2-ini/unknown-value", "An unknown instance state, or a region that may be new.")
            .wrong("ec2.ini", """
                    [ec2]
                    instance_states = started
                    """)
            .right("ec2.ini", """
                    [ec2]
                    instance_states = running
                    """);

    private Ec2IniUnknownValue() {}
}
