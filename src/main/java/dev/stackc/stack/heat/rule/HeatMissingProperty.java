package dev.stackc.stack.heat.rule;

import dev.stackc.source.Rule;

public final class HeatMissingProperty {
    public static final Rule RULE =
            Rule.error("heat/missing-property", "A required property or nested parameter is left out.");

    private HeatMissingProperty() {}
}
