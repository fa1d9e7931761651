package dev.stackc.check.cloudformation.rule.expression;

import dev.stackc.source.Rule;

public final class CloudFormationUnknownMapping {
    public static final Rule RULE = Rule.error(
                    "cloudformation/unknown-mapping", "A mapping or key that `Fn::FindInMap` cannot find.")
            .wrong("stack.yaml", """
            Mappings:
              Delays:
                dev: {Seconds: 5}
            Resources:
              Orders:
                Type: AWS::SQS::Queue
                Properties:
                  DelaySeconds: !FindInMap [Delays, prod, Seconds]
            """)
            .right("stack.yaml", """
            Mappings:
              Delays:
                dev: {Seconds: 5}
            Resources:
              Orders:
                Type: AWS::SQS::Queue
                Properties:
                  DelaySeconds: !FindInMap [Delays, dev, Seconds]
            """);

    private CloudFormationUnknownMapping() {}
}
