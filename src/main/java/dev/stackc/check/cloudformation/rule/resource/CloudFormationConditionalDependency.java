package dev.stackc.check.cloudformation.rule.resource;

import dev.stackc.source.Rule;

public final class CloudFormationConditionalDependency {
    public static final Rule RULE = Rule.error(
                    "cloudformation/conditional-dependency",
                    "`DependsOn` a resource that a condition can leave out while this one exists.")
            .wrong("stack.yaml", """
            Conditions:
              Ohio: !Equals [!Ref AWS::Region, us-east-2]
            Resources:
              Orders:
                Type: AWS::SQS::Queue
                Condition: Ohio
              Alerts:
                Type: AWS::SNS::Topic
                DependsOn: Orders
            """)
            .right("stack.yaml", """
            Conditions:
              Ohio: !Equals [!Ref AWS::Region, us-east-2]
            Resources:
              Orders:
                Type: AWS::SQS::Queue
                Condition: Ohio
              Alerts:
                Type: AWS::SNS::Topic
                Condition: Ohio
                DependsOn: Orders
            """);

    private CloudFormationConditionalDependency() {}
}
