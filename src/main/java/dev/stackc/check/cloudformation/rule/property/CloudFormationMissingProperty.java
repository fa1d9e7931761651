package dev.stackc.check.cloudformation.rule.property;

import dev.stackc.source.Rule;

public final class CloudFormationMissingProperty {
    public static final Rule RULE =
            Rule.error("cloudformation/missing-property", "A property that the type, or another property, requires.");

    private CloudFormationMissingProperty() {}
}
