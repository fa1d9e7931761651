package dev.stackc.stack.heat.rule;

import dev.stackc.source.Rule;

public final class HeatOutsideSubnet {
    public static final Rule RULE =
            Rule.warning("heat/outside-subnet", "A gateway, pool, fixed address or VIP outside its subnet.");

    private HeatOutsideSubnet() {}
}
