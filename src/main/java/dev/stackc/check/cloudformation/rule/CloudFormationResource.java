package dev.stackc.check.cloudformation.rule;

import dev.stackc.source.Rule;

public final class CloudFormationResource {
    public static final Rule RULE = Rule.error(
            "cloudformation/resource", "An unknown or malformed resource attribute, or a policy that the type lacks.");

    private CloudFormationResource() {}
}
