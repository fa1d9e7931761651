package dev.stackc.check.cloudformation.rule.expression;

import dev.stackc.source.Rule;

public final class CloudFormationDynamicReference {
    public static final Rule RULE = Rule.error("cloudformation/dynamic-reference", "A malformed dynamic reference.");

    private CloudFormationDynamicReference() {}
}
