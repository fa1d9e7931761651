package dev.stackc.check.cloudformation.rule.expression;

import dev.stackc.source.Rule;

public final class CloudFormationUnknownAttribute {
    public static final Rule RULE = Rule.error(
                    "cloudformation/unknown-attribute",
                    "An attribute that the type lacks, or an output that the nested stack lacks.")
            .wrong("stack.yaml", """
            Resources:
              Orders:
                Type: AWS::SQS::Queue
            Outputs:
              Url: {Value: !GetAtt Orders.Url}
            """)
            .right("stack.yaml", """
            Resources:
              Orders:
                Type: AWS::SQS::Queue
            Outputs:
              Url: {Value: !GetAtt Orders.QueueUrl}
            """);

    private CloudFormationUnknownAttribute() {}
}
