package dev.stackc.check.cloudformation.rule.resource;

import dev.stackc.source.Rule;

public final class CloudFormationResourceAttribute {
    public static final Rule RULE = Rule.error(
                    "cloudformation/resource",
                    "An unknown or malformed resource attribute, or a policy that the type lacks.")
            .wrong("stack.yaml", """
            Resources:
              Orders:
                Type: AWS::SQS::Queue
                DeletionPolicy: Snapshot
            """)
            .right("stack.yaml", """
            Resources:
              Orders:
                Type: AWS::SQS::Queue
                DeletionPolicy: Retain
            """);

    private CloudFormationResourceAttribute() {}
}
