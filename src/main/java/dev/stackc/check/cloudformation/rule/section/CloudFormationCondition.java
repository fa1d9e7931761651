package dev.stackc.check.cloudformation.rule.section;

import dev.stackc.source.Rule;

public final class CloudFormationCondition {
    public static final Rule RULE = Rule.error("cloudformation/condition", "A condition that is not true or false.")
            .wrong("stack.yaml", """
            Conditions:
              Ohio: !Ref AWS::Region
            Resources:
              Orders:
                Type: AWS::SQS::Queue
                Condition: Ohio
            """)
            .right("stack.yaml", """
            Conditions:
              Ohio: !Equals [!Ref AWS::Region, us-east-2]
            Resources:
              Orders:
                Type: AWS::SQS::Queue
                Condition: Ohio
            """);

    private CloudFormationCondition() {}
}
