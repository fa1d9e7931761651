package dev.stackc.check.cloudformation.rule.expression;

import dev.stackc.source.Rule;

public final class CloudFormationUnknownCondition {
    public static final Rule RULE = Rule.error("cloudformation/unknown-condition", "A condition that nothing declares.")
            .wrong("stack.yaml", """
            Conditions:
              Ohio: !Equals [!Ref AWS::Region, us-east-2]
            Resources:
              Orders:
                Type: AWS::SQS::Queue
                Condition: Oiho
            """)
            .right("stack.yaml", """
            Conditions:
              Ohio: !Equals [!Ref AWS::Region, us-east-2]
            Resources:
              Orders:
                Type: AWS::SQS::Queue
                Condition: Ohio
            """);

    private CloudFormationUnknownCondition() {}
}
