package dev.stackc.check.cloudformation.rule.resource;

import dev.stackc.source.Rule;

public final class CloudFormationCycle {
    public static final Rule RULE = Rule.error(
                    "cloudformation/cycle",
                    "Resources or conditions that depend on themselves, or a template that nests itself.")
            .wrong("stack.yaml", """
            Resources:
              Orders:
                Type: AWS::SQS::Queue
                DependsOn: Alerts
              Alerts:
                Type: AWS::SNS::Topic
                DependsOn: Orders
            """)
            .right("stack.yaml", """
            Resources:
              Orders:
                Type: AWS::SQS::Queue
              Alerts:
                Type: AWS::SNS::Topic
                DependsOn: Orders
            """);

    private CloudFormationCycle() {}
}
