package dev.stackc.stack.heat.rule;

import dev.stackc.source.Rule;

public final class HeatPropertyValue {
    public static final Rule RULE = Rule.error(
            "heat/property-value",
            "A value outside its range, length, pattern or allowed values, or that is no address, network, MAC address or DNS name.");

    private HeatPropertyValue() {}
}
