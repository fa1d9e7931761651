package dev.stackc.check.cloudformation.rule.service;

import dev.stackc.source.Rule;

public final class CloudFormationMismatch {
    public static final Rule RULE = Rule.error(
                    "cloudformation/mismatch",
                    "Two values, mostly of two resources, that a service refuses together, such as a queue's visibility timeout below its function's timeout.")
            .wrong("stack.yaml", """
            Resources:
              Orders:
                Type: AWS::SQS::Queue
                Properties:
                  FifoQueue: true
                  RedrivePolicy: {deadLetterTargetArn: !GetAtt Dead.Arn, maxReceiveCount: 3}
              Dead:
                Type: AWS::SQS::Queue
                Properties:
                  FifoQueue: false
            """)
            .right("stack.yaml", """
            Resources:
              Orders:
                Type: AWS::SQS::Queue
                Properties:
                  FifoQueue: true
                  RedrivePolicy: {deadLetterTargetArn: !GetAtt Dead.Arn, maxReceiveCount: 3}
              Dead:
                Type: AWS::SQS::Queue
                Properties:
                  FifoQueue: true
            """);

    private CloudFormationMismatch() {}
}
