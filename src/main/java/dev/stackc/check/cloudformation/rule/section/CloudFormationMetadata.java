package dev.stackc.check.cloudformation.rule.section;

import dev.stackc.source.Rule;

public final class CloudFormationMetadata {
    public static final Rule RULE = Rule.error(
            "cloudformation/metadata",
            "A slip in `AWS::CloudFormation::Init` or `AWS::CloudFormation::Interface`, or a null in any metadata.");

    private CloudFormationMetadata() {}
}
