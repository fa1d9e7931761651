package dev.stackc.check.cloudformation.rule.resource;

import dev.stackc.source.Rule;

public final class CloudFormationNestedTemplate {
    public static final Rule RULE = Rule.warning(
                    "cloudformation/nested-template",
                    "A relative `TemplateURL` that names no output of the target and no readable file.")
            .wrong("stack.yaml", """
            Resources:
              Queues:
                Type: AWS::CloudFormation::Stack
                Properties:
                  TemplateURL: queue.yaml
            """)
            .wrong("queues.yaml", """
            Resources:
              Orders:
                Type: AWS::SQS::Queue
            """)
            .right("stack.yaml", """
            Resources:
              Queues:
                Type: AWS::CloudFormation::Stack
                Properties:
                  TemplateURL: queues.yaml
            """);

    private CloudFormationNestedTemplate() {}
}
