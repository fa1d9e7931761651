package dev.stackc.stack.heat.rule;

import dev.stackc.source.Rule;

public final class HeatDeprecated {
    public static final Rule RULE = Rule.warning(
            "heat/deprecated",
            "A deprecated property, a type that now creates nothing, or a key pair without `public_key`.");

    private HeatDeprecated() {}
}
