package dev.stackc.check.cloudformation.rule.section;

import dev.stackc.source.Rule;

public final class CloudFormationYamlAlias {
    public static final Rule RULE = Rule.error(
                    "cloudformation/yaml-alias",
                    "A YAML alias or merge key, which CloudFormation refuses. A SAM template may have them, since SAM's command line writes them out.")
            .wrong("stack.yaml", """
            Resources:
              Orders:
                Type: AWS::SQS::Queue
                Properties:
                  Tags: &tags [{Key: team, Value: shop}]
              Alerts:
                Type: AWS::SNS::Topic
                Properties:
                  Tags: *tags
            """)
            .right("stack.yaml", """
            Resources:
              Orders:
                Type: AWS::SQS::Queue
                Properties:
                  Tags: &tags [{Key: team, Value: shop}]
              Alerts:
                Type: AWS::SNS::Topic
                Properties:
                  Tags: [{Key: team, Value: shop}]
            """);

    private CloudFormationYamlAlias() {}
}
