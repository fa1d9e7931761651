package dev.stackc.stack.heat.rule;

import dev.stackc.source.Rule;

public final class HeatCondition {
    public static final Rule RULE = Rule.error(
            "heat/condition", "An undefined condition, one that is no boolean, or a function that conditions lack.");

    private HeatCondition() {}
}
