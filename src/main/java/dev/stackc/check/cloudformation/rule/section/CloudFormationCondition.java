package dev.stackc.check.cloudformation.rule.section;

import dev.stackc.source.Rule;

public final class CloudFormationCondition {
    public static final Rule RULE = Rule.error("cloudformation/condition", "A condition that is not true or false.");

    private CloudFormationCondition() {}
}
