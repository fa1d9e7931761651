package dev.stackc.stack.heat.rule;

import dev.stackc.source.Rule;

public final class HeatUnchecked {
    public static final Rule RULE = Rule.warning("heat/unchecked", "A Heat template in CloudFormation's syntax.");

    private HeatUnchecked() {}
}
