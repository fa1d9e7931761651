package dev.stackc.check.cloudformation.rule.expression;

import dev.stackc.source.Rule;

public final class CloudFormationFunction {
    public static final Rule RULE = Rule.error(
                    "cloudformation/function",
                    "Wrong arguments, a function where none is allowed, or a condition or export name that depends on a resource.")
            .wrong("stack.yaml", """
            Resources:
              Orders:
                Type: AWS::SQS::Queue
                Properties:
                  QueueName: !Join [shop, orders]
            """)
            .right("stack.yaml", """
            Resources:
              Orders:
                Type: AWS::SQS::Queue
                Properties:
                  QueueName: !Join ["-", [shop, orders]]
            """);

    private CloudFormationFunction() {}
}
