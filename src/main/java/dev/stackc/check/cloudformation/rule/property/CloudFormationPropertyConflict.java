package dev.stackc.check.cloudformation.rule.property;

import dev.stackc.source.Rule;

public final class CloudFormationPropertyConflict {
    public static final Rule RULE = Rule.error(
                    "cloudformation/property-conflict", "Properties that exclude each other.")
            .wrong("stack.yaml", """
            Resources:
              Watch:
                Type: AWS::GuardDuty::Detector
                Properties:
                  Enable: true
                  DataSources: {S3Logs: {Enable: true}}
                  Features: [{Name: S3_DATA_EVENTS, Status: ENABLED}]
            """)
            .right("stack.yaml", """
            Resources:
              Watch:
                Type: AWS::GuardDuty::Detector
                Properties:
                  Enable: true
                  Features: [{Name: S3_DATA_EVENTS, Status: ENABLED}]
            """);

    private CloudFormationPropertyConflict() {}
}
