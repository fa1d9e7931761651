package dev.stackc.check.cloudformation.rule.service;

import dev.stackc.source.Rule;

public final class CloudFormationUnusedSecurityGroup {
    public static final Rule RULE = Rule.warning(
            "cloudformation/unused-security-group",
            "A group that no output and no resource but groups and their rules names.");

    private CloudFormationUnusedSecurityGroup() {}
}
