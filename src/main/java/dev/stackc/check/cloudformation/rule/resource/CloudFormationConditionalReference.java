package dev.stackc.check.cloudformation.rule.resource;

import dev.stackc.source.Rule;

public final class CloudFormationConditionalReference {
    public static final Rule RULE = Rule.warning(
                    "cloudformation/conditional-reference",
                    "A `Ref` or `Fn::GetAtt` of a resource that a condition can leave out where it is read. The template's `AllowedValues` and `Rules` count.")
            .wrong("stack.yaml", """
            Conditions:
              Ohio: !Equals [!Ref AWS::Region, us-east-2]
            Resources:
              Orders:
                Type: AWS::SQS::Queue
                Condition: Ohio
            Outputs:
              Url:
                Value: !Ref Orders
            """)
            .right("stack.yaml", """
            Conditions:
              Ohio: !Equals [!Ref AWS::Region, us-east-2]
            Resources:
              Orders:
                Type: AWS::SQS::Queue
                Condition: Ohio
            Outputs:
              Url:
                Condition: Ohio
                Value: !Ref Orders
            """);

    private CloudFormationConditionalReference() {}
}
