package dev.stackc.check.cloudformation.rule.section;

import dev.stackc.source.Rule;

public final class CloudFormationDuplicateKey {
    public static final Rule RULE = Rule.error("cloudformation/duplicate-key", "A key written twice in one mapping.")
            .wrong("stack.yaml", """
            Resources:
              Orders:
                Type: AWS::SQS::Queue
              Orders:
                Type: AWS::SNS::Topic
            """)
            .right("stack.yaml", """
            Resources:
              Orders:
                Type: AWS::SQS::Queue
              Alerts:
                Type: AWS::SNS::Topic
            """);

    private CloudFormationDuplicateKey() {}
}
