package dev.stackc.stack.heat.rule;

import dev.stackc.source.Rule;

public final class HeatSwitchedOff {
    public static final Rule RULE =
            Rule.error("heat/switched-off", "A reference to a resource whose condition is false.");

    private HeatSwitchedOff() {}
}
