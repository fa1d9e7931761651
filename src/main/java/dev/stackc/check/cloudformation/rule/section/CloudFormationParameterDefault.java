package dev.stackc.check.cloudformation.rule.section;

import dev.stackc.source.Rule;

public final class CloudFormationParameterDefault {
    public static final Rule RULE = Rule.error(
                    "cloudformation/parameter-default", "A default that breaks the parameter's type or constraints.")
            .wrong("stack.yaml", """
            Parameters:
              Delay: {Type: Number, MaxValue: 60, Default: 90}
            Resources:
              Orders:
                Type: AWS::SQS::Queue
                Properties:
                  DelaySeconds: !Ref Delay
            """)
            .right("stack.yaml", """
            Parameters:
              Delay: {Type: Number, MaxValue: 60, Default: 30}
            Resources:
              Orders:
                Type: AWS::SQS::Queue
                Properties:
                  DelaySeconds: !Ref Delay
            """);

    private CloudFormationParameterDefault() {}
}
