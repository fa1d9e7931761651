package dev.stackc.check.cloudformation.rule.property;

import dev.stackc.source.Rule;

public final class CloudFormationPropertyType {
    public static final Rule RULE = Rule.error(
                    "cloudformation/property-type", "A value, or a function's result, of the wrong type.")
            .wrong("stack.yaml", """
            Resources:
              Orders:
                Type: AWS::SQS::Queue
                Properties:
                  DelaySeconds: soon
            """)
            .right("stack.yaml", """
            Resources:
              Orders:
                Type: AWS::SQS::Queue
                Properties:
                  DelaySeconds: 5
            """);

    private CloudFormationPropertyType() {}
}
