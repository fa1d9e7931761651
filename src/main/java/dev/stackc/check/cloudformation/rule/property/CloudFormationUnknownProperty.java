package dev.stackc.check.cloudformation.rule.property;

import dev.stackc.source.Rule;

public final class CloudFormationUnknownProperty {
    public static final Rule RULE = Rule.error("cloudformation/unknown-property", "A property that the type lacks.");

    private CloudFormationUnknownProperty() {}
}
