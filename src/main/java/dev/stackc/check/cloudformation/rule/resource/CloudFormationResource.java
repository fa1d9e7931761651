package dev.stackc.check.cloudformation.rule.resource;

import dev.stackc.source.Rule;

public final class CloudFormationResource {
    public static final Rule RULE = Rule.error(
            "cloudformation/resource", "An unknown or malformed resource attribute, or a policy that the type lacks.");

    private CloudFormationResource() {}
}
