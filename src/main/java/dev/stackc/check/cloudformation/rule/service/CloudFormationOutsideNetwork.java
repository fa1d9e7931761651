package dev.stackc.check.cloudformation.rule.service;

import dev.stackc.source.Rule;

public final class CloudFormationOutsideNetwork {
    public static final Rule RULE = Rule.warning(
            "cloudformation/outside-network", "A subnet outside its VPC, or a fixed address outside its subnet.");

    private CloudFormationOutsideNetwork() {}
}
