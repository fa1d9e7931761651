package dev.stackc.stack.heat.rule;

import dev.stackc.source.Rule;

public final class HeatUnknownType {
    public static final Rule RULE = Rule.error(
            "heat/unknown-type", "A type that is not in the catalog, the `resource_registry` or `known_types`.");

    private HeatUnknownType() {}
}
