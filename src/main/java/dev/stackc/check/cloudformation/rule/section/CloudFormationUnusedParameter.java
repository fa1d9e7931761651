package dev.stackc.check.cloudformation.rule.section;

import dev.stackc.source.Rule;

public final class CloudFormationUnusedParameter {
    public static final Rule RULE = Rule.warning("cloudformation/unused-parameter", "A parameter that nothing uses.");

    private CloudFormationUnusedParameter() {}
}
