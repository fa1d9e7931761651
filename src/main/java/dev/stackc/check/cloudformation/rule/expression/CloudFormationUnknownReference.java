package dev.stackc.check.cloudformation.rule.expression;

import dev.stackc.source.Rule;

public final class CloudFormationUnknownReference {
    public static final Rule RULE = Rule.error(
                    "cloudformation/unknown-reference",
                    "A name in `Ref`, `Fn::GetAtt`, `Fn::Sub` or `DependsOn` that nothing declares.")
            .wrong("stack.yaml", """
            Resources:
              Orders:
                Type: AWS::SQS::Queue
            Outputs:
              Url: {Value: !Ref Order}
            """)
            .right("stack.yaml", """
            Resources:
              Orders:
                Type: AWS::SQS::Queue
            Outputs:
              Url: {Value: !Ref Orders}
            """);

    private CloudFormationUnknownReference() {}
}
