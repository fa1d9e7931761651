package dev.stackc.check.cloudformation.rule.service;

import dev.stackc.source.Rule;

public final class CloudFormationPolicy {
    public static final Rule RULE = Rule.error("cloudformation/policy", "A malformed identity or resource policy.");

    private CloudFormationPolicy() {}
}
