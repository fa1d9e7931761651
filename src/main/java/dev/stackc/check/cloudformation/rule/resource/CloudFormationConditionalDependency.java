package dev.stackc.check.cloudformation.rule.resource;

import dev.stackc.source.Rule;

public final class CloudFormationConditionalDependency {
    public static final Rule RULE = Rule.error(
            "cloudformation/conditional-dependency",
            "`DependsOn` a resource that a condition can leave out while this one exists.");

    private CloudFormationConditionalDependency() {}
}
