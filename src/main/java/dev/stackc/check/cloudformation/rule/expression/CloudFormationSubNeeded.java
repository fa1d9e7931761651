package dev.stackc.check.cloudformation.rule.expression;

import dev.stackc.source.Rule;

public final class CloudFormationSubNeeded {
    public static final Rule RULE = Rule.warning(
                    "cloudformation/sub-needed", "A parameter's or resource's `${Name}` outside `Fn::Sub`.")
            .wrong("stack.yaml", """
            Resources:
              Orders:
                Type: AWS::SQS::Queue
                Properties:
                  Tags:
                    - Key: stack
                      Value: ${AWS::StackName}
            """)
            .right("stack.yaml", """
            Resources:
              Orders:
                Type: AWS::SQS::Queue
                Properties:
                  Tags:
                    - Key: stack
                      Value: !Sub ${AWS::StackName}
            """);

    private CloudFormationSubNeeded() {}
}
