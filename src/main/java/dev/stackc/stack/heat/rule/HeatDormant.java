package dev.stackc.stack.heat.rule;

import dev.stackc.source.Rule;

public final class HeatDormant {
    public static final Rule RULE = Rule.warning(
            "heat/dormant",
            "A fault that Heat does not reach yet: under a condition that is false or that an unknown parameter decides, in a branch of `if` not taken, in an empty group, or an unknown `custom_constraint` without a default.");

    private HeatDormant() {}
}
