package dev.stackc.check.cloudformation.rule.property;

import dev.stackc.source.Rule;

public final class CloudFormationPropertyValue {
    public static final Rule RULE = Rule.error(
                    "cloudformation/property-value",
                    "A value outside its choices, range, length, pattern or format, or a repeated item.")
            .wrong("stack.yaml", """
            Resources:
              Orders:
                Type: AWS::SQS::Queue
                Properties:
                  DelaySeconds: 1200
            """)
            .right("stack.yaml", """
            Resources:
              Orders:
                Type: AWS::SQS::Queue
                Properties:
                  DelaySeconds: 900
            """);

    private CloudFormationPropertyValue() {}
}
