package dev.stackc.check.cloudformation.rule.property;

import dev.stackc.source.Rule;

public final class CloudFormationReadOnlyProperty {
    public static final Rule RULE = Rule.warning("cloudformation/read-only-property", "A property that AWS sets.")
            .wrong("stack.yaml", """
            Resources:
              Orders:
                Type: AWS::SQS::Queue
                Properties:
                  Arn: arn:aws:sqs:us-east-2:111122223333:orders
            """)
            .right("stack.yaml", """
            Resources:
              Orders:
                Type: AWS::SQS::Queue
                Properties:
                  QueueName: orders
            """);

    private CloudFormationReadOnlyProperty() {}
}
