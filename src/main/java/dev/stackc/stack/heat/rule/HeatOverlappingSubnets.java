package dev.stackc.stack.heat.rule;

import dev.stackc.source.Rule;

public final class HeatOverlappingSubnets {
    public static final Rule RULE = Rule.warning("heat/overlapping-subnets", "Subnets that overlap on one router.");

    private HeatOverlappingSubnets() {}
}
