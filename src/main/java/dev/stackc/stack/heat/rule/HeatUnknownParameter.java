package dev.stackc.stack.heat.rule;

import dev.stackc.source.Rule;

public final class HeatUnknownParameter {
    public static final Rule RULE = Rule.error(
            "heat/unknown-parameter", "`get_param`, a parameter group or an environment names no parameter.");

    private HeatUnknownParameter() {}
}
