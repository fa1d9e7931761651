package dev.stackc.check.cloudformation.rule.section;

import dev.stackc.source.Rule;

public final class CloudFormationUnusedCondition {
    public static final Rule RULE = Rule.warning("cloudformation/unused-condition", "A condition that nothing uses.");

    private CloudFormationUnusedCondition() {}
}
