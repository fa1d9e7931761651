package dev.stackc.stack.heat.rule;

import dev.stackc.source.Rule;

public final class HeatUnknownProperty {
    public static final Rule RULE = Rule.error(
            "heat/unknown-property", "A property that the type lacks, or a parameter that the nested template lacks.");

    private HeatUnknownProperty() {}
}
