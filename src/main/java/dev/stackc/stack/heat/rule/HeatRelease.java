package dev.stackc.stack.heat.rule;

import dev.stackc.source.Rule;

public final class HeatRelease {
    public static final Rule RULE = Rule.error(
            "heat/release",
            "A version newer than `heat_release` or `--heat-release`, which take a name or a number such as `2024.1`.");

    private HeatRelease() {}
}
