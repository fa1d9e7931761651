package dev.stackc.check.cloudformation.rule.section;

import dev.stackc.source.Rule;

public final class CloudFormationParameter {
    public static final Rule RULE = Rule.error(
            "cloudformation/parameter", "An unknown type or key, or a constraint that does not apply to the type.");

    private CloudFormationParameter() {}
}
