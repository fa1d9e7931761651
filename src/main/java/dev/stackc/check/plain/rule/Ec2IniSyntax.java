package dev.stackc.check.plain.rule;

import dev.stackc.source.Rule;

public final class Ec2IniSyntax {
    public static final Rule RULE = Rule.error("ec2-ini/syntax", "What Python's `configparser` refuses.")
            .wrong("ec2.ini", "regions = all\n")
            .right("ec2.ini", """
                    [ec2]
                    regions = all
                    """);

    private Ec2IniSyntax() {}
}
