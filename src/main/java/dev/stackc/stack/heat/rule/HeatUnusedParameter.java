package dev.stackc.stack.heat.rule;

import dev.stackc.source.Rule;

public final class HeatUnusedParameter {
    public static final Rule RULE = Rule.warning("heat/unused-parameter", "A parameter that nothing reads.");

    private HeatUnusedParameter() {}
}
