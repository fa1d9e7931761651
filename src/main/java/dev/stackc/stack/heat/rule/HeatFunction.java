package dev.stackc.stack.heat.rule;

import dev.stackc.source.Rule;

public final class HeatFunction {
    public static final Rule RULE = Rule.error("heat/function", "Arguments that a function cannot take.");

    private HeatFunction() {}
}
