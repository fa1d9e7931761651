package dev.stackc.check.cloudformation.rule.section;

import dev.stackc.source.Rule;

public final class CloudFormationOutput {
    public static final Rule RULE = Rule.error(
                    "cloudformation/output",
                    "An output without a value, with an unknown key, or whose value is no string.")
            .wrong("stack.yaml", """
            Resources:
              Orders:
                Type: AWS::SQS::Queue
            Outputs:
              Url: !Ref Orders
            """)
            .right("stack.yaml", """
            Resources:
              Orders:
                Type: AWS::SQS::Queue
            Outputs:
              Url: {Value: !Ref Orders}
            """);

    private CloudFormationOutput() {}
}
