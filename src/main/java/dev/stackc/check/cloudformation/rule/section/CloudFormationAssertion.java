package dev.stackc.check.cloudformation.rule.section;

import dev.stackc.source.Rule;

public final class CloudFormationAssertion {
    public static final Rule RULE = Rule.error("cloudformation/rule", "A malformed entry of `Rules`.")
            .wrong("stack.yaml", """
            Rules:
              InOhio:
                Assert: !Equals [!Ref AWS::Region, us-east-2]
            Resources:
              Orders:
                Type: AWS::SQS::Queue
            """)
            .right("stack.yaml", """
            Rules:
              InOhio:
                Assertions:
                  - Assert: !Equals [!Ref AWS::Region, us-east-2]
            Resources:
              Orders:
                Type: AWS::SQS::Queue
            """);

    private CloudFormationAssertion() {}
}
