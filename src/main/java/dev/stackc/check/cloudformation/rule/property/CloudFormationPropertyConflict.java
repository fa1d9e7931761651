package dev.stackc.check.cloudformation.rule.property;

import dev.stackc.source.Rule;

public final class CloudFormationPropertyConflict {
    public static final Rule RULE =
            Rule.error("cloudformation/property-conflict", "Properties that exclude each other.");

    private CloudFormationPropertyConflict() {}
}
