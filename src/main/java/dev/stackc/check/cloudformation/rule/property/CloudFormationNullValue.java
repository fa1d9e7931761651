package dev.stackc.check.cloudformation.rule.property;

import dev.stackc.source.Rule;

public final class CloudFormationNullValue {
    public static final Rule RULE = Rule.warning("cloudformation/null-value", "A property without a value.")
            .wrong("stack.yaml", """
            Resources:
              Orders:
                Type: AWS::SQS::Queue
                Properties:
                  Tags:
            """)
            .right("stack.yaml", """
            Resources:
              Orders:
                Type: AWS::SQS::Queue
                Properties:
                  Tags: []
            """);

    private CloudFormationNullValue() {}
}
