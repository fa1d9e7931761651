package dev.stackc.check.cloudformation.rule.resource;

import dev.stackc.source.Rule;

public final class CloudFormationNestedParameter {
    public static final Rule RULE = Rule.error(
                    "cloudformation/nested-parameter", "A parameter that a nested template lacks, needs or refuses.")
            .wrong("stack.yaml", """
            Resources:
              Queues:
                Type: AWS::CloudFormation::Stack
                Properties:
                  TemplateURL: queues.yaml
                  Parameters: {Wait: 5}
            """)
            .wrong("queues.yaml", """
            Parameters:
              Delay: {Type: Number}
            Resources:
              Orders:
                Type: AWS::SQS::Queue
                Properties:
                  DelaySeconds: !Ref Delay
            """)
            .right("stack.yaml", """
            Resources:
              Queues:
                Type: AWS::CloudFormation::Stack
                Properties:
                  TemplateURL: queues.yaml
                  Parameters: {Delay: 5}
            """);

    private CloudFormationNestedParameter() {}
}
