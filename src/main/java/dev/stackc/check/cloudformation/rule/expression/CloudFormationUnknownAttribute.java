package dev.stackc.check.cloudformation.rule.expression;

import dev.stackc.source.Rule;

public final class CloudFormationUnknownAttribute {
    public static final Rule RULE = Rule.error(
            "cloudformation/unknown-attribute",
            "An attribute that the type lacks, or an output that the nested stack lacks.");

    private CloudFormationUnknownAttribute() {}
}
