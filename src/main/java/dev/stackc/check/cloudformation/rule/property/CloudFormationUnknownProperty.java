package dev.stackc.check.cloudformation.rule.property;

import dev.stackc.source.Rule;

public final class CloudFormationUnknownProperty {
    public static final Rule RULE = Rule.error("cloudformation/unknown-property", "A property that the type lacks.")
            .wrong("stack.yaml", """
            Resources:
              Orders:
                Type: AWS::SQS::Queue
                Properties:
                  Delay: 5
            """)
            .right("stack.yaml", """
            Resources:
              Orders:
                Type: AWS::SQS::Queue
                Properties:
                  DelaySeconds: 5
            """);

    private CloudFormationUnknownProperty() {}
}
