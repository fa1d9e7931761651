package dev.stackc.check.cloudformation.rule.expression;

import dev.stackc.source.Rule;

public final class CloudFormationSubNeeded {
    public static final Rule RULE =
            Rule.warning("cloudformation/sub-needed", "A parameter's or resource's `${Name}` outside `Fn::Sub`.");

    private CloudFormationSubNeeded() {}
}
