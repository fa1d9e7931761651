package dev.stackc.stack.heat.rule;

import dev.stackc.source.Rule;

public final class HeatReversedRange {
    public static final Rule RULE =
            Rule.warning("heat/reversed-range", "A port range or allocation pool that ends before it starts.");

    private HeatReversedRange() {}
}
