package dev.stackc.check.plain.rule;

import dev.stackc.source.Rule;

public final class Ec2IniValue {
    public static final Rule RULE = Rule.error("ec2-ini/value", "A boolean or number that is none.")
            .wrong("ec2.ini", """
                    [ec2]
                    cache_max_age = 5m
                    """)
            .right("ec2.ini", """
                    [ec2]
                    cache_max_age = 300
                    """);

    private Ec2IniValue() {}
}
