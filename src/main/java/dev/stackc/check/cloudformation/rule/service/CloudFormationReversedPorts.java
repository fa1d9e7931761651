package dev.stackc.check.cloudformation.rule.service;

import dev.stackc.source.Rule;

public final class CloudFormationReversedPorts {
    public static final Rule RULE = Rule.warning("cloudformation/reversed-ports", "A port range that runs backwards.");

    private CloudFormationReversedPorts() {}
}
