package dev.stackc.stack.heat.rule;

import dev.stackc.source.Rule;

public final class HeatSize {
    public static final Rule RULE =
            Rule.warning("heat/size", "More than Heat's default 1,000 resources, 512 KiB or five levels of nesting.");

    private HeatSize() {}
}
