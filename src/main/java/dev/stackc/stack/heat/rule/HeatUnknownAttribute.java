package dev.stackc.stack.heat.rule;

import dev.stackc.source.Rule;

public final class HeatUnknownAttribute {
    public static final Rule RULE = Rule.error(
            "heat/unknown-attribute",
            "`get_attr` names no attribute of the type or of a group's members, or no output of a nested template.");

    private HeatUnknownAttribute() {}
}
