package dev.stackc.check.cloudformation.rule.section;

import dev.stackc.source.Rule;

public final class CloudFormationOutput {
    public static final Rule RULE = Rule.error(
            "cloudformation/output", "An output without a value, with an unknown key, or whose value is no string.");

    private CloudFormationOutput() {}
}
