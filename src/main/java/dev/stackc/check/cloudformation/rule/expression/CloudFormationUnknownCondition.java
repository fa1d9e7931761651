package dev.stackc.check.cloudformation.rule.expression;

import dev.stackc.source.Rule;

public final class CloudFormationUnknownCondition {
    public static final Rule RULE =
            Rule.error("cloudformation/unknown-condition", "A condition that nothing declares.");

    private CloudFormationUnknownCondition() {}
}
