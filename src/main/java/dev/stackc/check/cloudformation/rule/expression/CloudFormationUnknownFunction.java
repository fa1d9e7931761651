package dev.stackc.check.cloudformation.rule.expression;

import dev.stackc.source.Rule;

public final class CloudFormationUnknownFunction {
    public static final Rule RULE = Rule.error("cloudformation/unknown-function", "A function that does not exist.");

    private CloudFormationUnknownFunction() {}
}
