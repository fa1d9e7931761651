package dev.stackc.stack.heat.rule;

import dev.stackc.source.Rule;

public final class HeatParameter {
    public static final Rule RULE = Rule.error(
            "heat/parameter", "A faulty parameter or constraint, or a default or environment value that breaks one.");

    private HeatParameter() {}
}
