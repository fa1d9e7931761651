package dev.stackc.check.cloudformation.rule.section;

import dev.stackc.source.Rule;

public final class CloudFormationLimit {
    public static final Rule RULE = Rule.error(
            "cloudformation/limit",
            "More than 1,000,000 bytes, 500 resources, 200 parameters, mappings or outputs, or 255 characters in a name.");

    private CloudFormationLimit() {}
}
