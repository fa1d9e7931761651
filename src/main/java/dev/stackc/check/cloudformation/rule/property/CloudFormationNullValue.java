package dev.stackc.check.cloudformation.rule.property;

import dev.stackc.source.Rule;

public final class CloudFormationNullValue {
    public static final Rule RULE = Rule.warning("cloudformation/null-value", "A property without a value.");

    private CloudFormationNullValue() {}
}
