package dev.stackc.stack.heat.rule;

import dev.stackc.source.Rule;

public final class HeatPropertyType {
    public static final Rule RULE =
            Rule.error("heat/property-type", "A value that Heat cannot convert to the property's type.");

    private HeatPropertyType() {}
}
