package dev.stackc.check.cloudformation.rule.section;

import dev.stackc.source.Rule;

public final class CloudFormationAssertion {
    public static final Rule RULE = Rule.error("cloudformation/rule", "A malformed entry of `Rules`.");

    private CloudFormationAssertion() {}
}
