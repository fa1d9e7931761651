package dev.stackc.stack.heat.rule;

import dev.stackc.source.Rule;

public final class HeatNullList {
    public static final Rule RULE = Rule.warning("heat/null-list", "A null where a list was meant.");

    private HeatNullList() {}
}
