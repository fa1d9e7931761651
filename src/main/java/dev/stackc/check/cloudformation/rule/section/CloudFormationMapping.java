package dev.stackc.check.cloudformation.rule.section;

import dev.stackc.source.Rule;

public final class CloudFormationMapping {
    public static final Rule RULE = Rule.error(
                    "cloudformation/mapping", "A mapping that is not two levels of string keys over strings or lists.")
            .wrong("stack.yaml", """
            Mappings:
              Delays:
                dev: 5
            Resources:
              Orders:
                Type: AWS::SQS::Queue
            """)
            .right("stack.yaml", """
            Mappings:
              Delays:
                dev: {Seconds: 5}
            Resources:
              Orders:
                Type: AWS::SQS::Queue
            """);

    private CloudFormationMapping() {}
}
