package dev.stackc.check.plain.rule;

import dev.stackc.source.Rule;

public final class Ec2IniRegion {
    public static final Rule RULE = Rule.error("ec2-ini/region", "A name that cannot be a region.")
            .wrong("ec2.ini", """
                    [ec2]
                    regions = us-east-1, eu-west-1
                    """)
            .right("ec2.ini", """
                    [ec2]
                    regions = us-east-1,eu-west-1
                    """);

    private Ec2IniRegion() {}
}
