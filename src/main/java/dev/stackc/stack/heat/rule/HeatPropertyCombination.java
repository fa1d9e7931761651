package dev.stackc.stack.heat.rule;

import dev.stackc.source.Rule;

public final class HeatPropertyCombination {
    public static final Rule RULE =
            Rule.error("heat/property-combination", "Properties that exclude or contradict each other.");

    private HeatPropertyCombination() {}
}
