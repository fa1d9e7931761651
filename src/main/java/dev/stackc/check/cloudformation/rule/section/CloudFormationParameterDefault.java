package dev.stackc.check.cloudformation.rule.section;

import dev.stackc.source.Rule;

public final class CloudFormationParameterDefault {
    public static final Rule RULE = Rule.error(
            "cloudformation/parameter-default", "A default that breaks the parameter's type or constraints.");

    private CloudFormationParameterDefault() {}
}
