package dev.stackc.check.plain.rule;

import dev.stackc.source.Rule;

public final class Ec2IniUnknownKey {
    public static final Rule RULE = Rule.warning("ec2-ini/unknown-key", "A key or section that `ec2.py` does not read.")
            .wrong("ec2.ini", """
                    [ec2]
                    region = all
                    """)
            .right("ec2.ini", """
                    [ec2]
                    regions = all
                    """);

    private Ec2IniUnknownKey() {}
}
