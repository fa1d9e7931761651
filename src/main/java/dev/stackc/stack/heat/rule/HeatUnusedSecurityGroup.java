package dev.stackc.stack.heat.rule;

import dev.stackc.source.Rule;

public final class HeatUnusedSecurityGroup {
    public static final Rule RULE =
            Rule.warning("heat/unused-security-group", "A security group that nothing but its own rules names.");

    private HeatUnusedSecurityGroup() {}
}
