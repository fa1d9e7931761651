package dev.stackc.check.plain.rule;

import dev.stackc.source.Rule;

public final class Ec2IniRegion {
    public static final Rule RULE = Rule.error("ec2-ini/region", "A name that cannot be a region.");

    private Ec2IniRegion() {}
}
