package dev.stackc.check.cloudformation.rule.section;

import dev.stackc.source.Rule;

public final class CloudFormationMetadata {
    public static final Rule RULE = Rule.error(
                    "cloudformation/metadata",
                    "A slip in `AWS::CloudFormation::Init` or `AWS::CloudFormation::Interface`, or a null in any metadata.")
            .wrong("stack.yaml", """
            Metadata:
              AWS::CloudFormation::Interface:
                ParameterGroup: []
            Resources:
              Orders:
                Type: AWS::SQS::Queue
            """)
            .right("stack.yaml", """
            Metadata:
              AWS::CloudFormation::Interface:
                ParameterGroups: []
            Resources:
              Orders:
                Type: AWS::SQS::Queue
            """);

    private CloudFormationMetadata() {}
}
