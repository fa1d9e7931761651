package dev.stackc.check.cloudformation.rule.section;

import dev.stackc.source.Rule;

public final class CloudFormationUnusedParameter {
    public static final Rule RULE = Rule.warning(
                    "cloudformation/unused-parameter",
                    "A parameter that nothing uses, in a stack whose whole deployment is known.")
            .wrong("stack.yaml", """
            Parameters:
              Delay: {Type: Number, Default: 5}
            Resources:
              Orders:
                Type: AWS::SQS::Queue
                Properties:
                  DelaySeconds: 5
            """)
            .wrong("stackc.yaml", """
            stacks:
              shop:
                files: {stack.yaml: stack.yaml}
                deploy: {name: shop}
            """)
            .right("stack.yaml", """
            Parameters:
              Delay: {Type: Number, Default: 5}
            Resources:
              Orders:
                Type: AWS::SQS::Queue
                Properties:
                  DelaySeconds: !Ref Delay
            """);

    private CloudFormationUnusedParameter() {}
}
