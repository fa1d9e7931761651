package dev.stackc.check.cloudformation.rule.expression;

import dev.stackc.source.Rule;

public final class CloudFormationDynamicReference {
    public static final Rule RULE = Rule.error(
                    "cloudformation/dynamic-reference",
                    "A dynamic reference that is malformed, or stands where CloudFormation does not resolve it.")
            .wrong("stack.yaml", """
            Resources:
              Orders:
                Type: AWS::SQS::Queue
                Properties:
                  QueueName: "{{resolve:ssm-secure:/shop/queue}}"
            """)
            .right("stack.yaml", """
            Resources:
              Orders:
                Type: AWS::SQS::Queue
                Properties:
                  QueueName: "{{resolve:ssm:/shop/queue}}"
            """);

    private CloudFormationDynamicReference() {}
}
