package dev.stackc.stack.heat.rule;

import dev.stackc.source.Rule;

public final class HeatIgnored {
    public static final Rule RULE = Rule.warning(
            "heat/ignored",
            "A function that the version takes as plain data, or an unknown key of an output or merge strategy.");

    private HeatIgnored() {}
}
