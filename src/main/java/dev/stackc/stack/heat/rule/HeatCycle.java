package dev.stackc.stack.heat.rule;

import dev.stackc.source.Rule;

public final class HeatCycle {
    public static final Rule RULE =
            Rule.error("heat/cycle", "Resources, conditions or nested templates that depend on themselves.");

    private HeatCycle() {}
}
