package dev.stackc.stack.heat.rule;

import dev.stackc.source.Rule;

public final class HeatVersion {
    public static final Rule RULE =
            Rule.error("heat/version", "A missing or unknown version, or a key or function that the version refuses.");

    private HeatVersion() {}
}
