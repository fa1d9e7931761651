package dev.stackc.check.cloudformation.rule.section;

import dev.stackc.source.Rule;

public final class CloudFormationParameter {
    public static final Rule RULE = Rule.error(
                    "cloudformation/parameter",
                    "An unknown type or key, a constraint that does not apply to the type, or a given value that the template does not take.")
            .wrong("stack.yaml", """
            Parameters:
              Delay: {Type: Integer}
            Resources:
              Orders:
                Type: AWS::SQS::Queue
                Properties:
                  DelaySeconds: !Ref Delay
            """)
            .right("stack.yaml", """
            Parameters:
              Delay: {Type: Number}
            Resources:
              Orders:
                Type: AWS::SQS::Queue
                Properties:
                  DelaySeconds: !Ref Delay
            """);

    private CloudFormationParameter() {}
}
