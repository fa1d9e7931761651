package dev.stackc.check.plain.rule;

import dev.stackc.source.Rule;

public final class Ec2IniValue {
    public static final Rule RULE = Rule.error("ec2-ini/value", "A boolean or number that is none.");

    private Ec2IniValue() {}
}
