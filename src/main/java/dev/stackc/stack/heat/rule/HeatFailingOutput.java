package dev.stackc.stack.heat.rule;

import dev.stackc.source.Rule;

public final class HeatFailingOutput {
    public static final Rule RULE = Rule.warning(
            "heat/failing-output",
            "A fault in an output that Heat accepts; the stack is created and the output has no value.");

    private HeatFailingOutput() {}
}
