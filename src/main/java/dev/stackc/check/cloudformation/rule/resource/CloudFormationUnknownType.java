package dev.stackc.check.cloudformation.rule.resource;

import dev.stackc.source.Rule;

public final class CloudFormationUnknownType {
    public static final Rule RULE = Rule.error(
                    "cloudformation/unknown-type",
                    "A resource type that is neither in the catalog nor under `known_types`.")
            .wrong("stack.yaml", """
            Resources:
              Orders:
                Type: AWS::SQS::Qeue
            """)
            .right("stack.yaml", """
            Resources:
              Orders:
                Type: AWS::SQS::Queue
            """);

    private CloudFormationUnknownType() {}
}
