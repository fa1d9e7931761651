package dev.stackc.check.cloudformation.rule.property;

import dev.stackc.source.Rule;

public final class CloudFormationReadOnlyProperty {
    public static final Rule RULE = Rule.warning("cloudformation/read-only-property", "A property that AWS sets.");

    private CloudFormationReadOnlyProperty() {}
}
