package dev.stackc.stack.heat.rule;

import dev.stackc.source.Rule;

public final class HeatUnusedCondition {
    public static final Rule RULE = Rule.warning("heat/unused-condition", "A condition that nothing names.");

    private HeatUnusedCondition() {}
}
