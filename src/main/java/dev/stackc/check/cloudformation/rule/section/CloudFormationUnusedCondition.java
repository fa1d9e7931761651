package dev.stackc.check.cloudformation.rule.section;

import dev.stackc.source.Rule;

public final class CloudFormationUnusedCondition {
    public static final Rule RULE = Rule.warning("cloudformation/unused-condition", "A condition that nothing uses.")
            .wrong("stack.yaml", """
            Conditions:
              Ohio: !Equals [!Ref AWS::Region, us-east-2]
            Resources:
              Orders:
                Type: AWS::SQS::Queue
            """)
            .right("stack.yaml", """
            Conditions:
              Ohio: !Equals [!Ref AWS::Region, us-east-2]
            Resources:
              Orders:
                Type: AWS::SQS::Queue
                Condition: Ohio
            """);

    private CloudFormationUnusedCondition() {}
}
