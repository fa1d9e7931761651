package dev.stackc.check.cloudformation.rule.resource;

import dev.stackc.source.Rule;

public final class CloudFormationNestedParameter {
    public static final Rule RULE = Rule.error(
            "cloudformation/nested-parameter", "A parameter that a nested template lacks, needs or refuses.");

    private CloudFormationNestedParameter() {}
}
