package dev.stackc.check.cloudformation.rule.property;

import dev.stackc.source.Rule;

public final class CloudFormationUnknownOffering {
    public static final Rule RULE = Rule.error(
            "cloudformation/unknown-offering",
            "An instance type, database engine or engine version that no region of the catalog has.");

    private CloudFormationUnknownOffering() {}
}
