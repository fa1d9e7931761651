package dev.stackc.check.cloudformation.rule.service;

import dev.stackc.source.Rule;

public final class CloudFormationOverlappingSubnets {
    public static final Rule RULE =
            Rule.warning("cloudformation/overlapping-subnets", "Subnets of one VPC that overlap.");

    private CloudFormationOverlappingSubnets() {}
}
