package dev.stackc.check.cloudformation.rule.expression;

import dev.stackc.source.Rule;

public final class CloudFormationUnknownFunction {
    public static final Rule RULE = Rule.error("cloudformation/unknown-function", "A function that does not exist.")
            .wrong("stack.yaml", """
            Resources:
              Orders:
                Type: AWS::SQS::Queue
                Properties:
                  QueueName: !Subs ${AWS::StackName}-orders
            """)
            .right("stack.yaml", """
            Resources:
              Orders:
                Type: AWS::SQS::Queue
                Properties:
                  QueueName: !Sub ${AWS::StackName}-orders
            """);

    private CloudFormationUnknownFunction() {}
}
