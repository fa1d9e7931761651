package dev.stackc.check.cloudformation.rule.section;

import dev.stackc.source.Rule;

public final class CloudFormationLimit {
    public static final Rule RULE = Rule.error(
                    "cloudformation/limit",
                    "More than 1,000,000 bytes, 500 resources, 200 parameters, mappings or outputs, 255 characters in a name, or two subscription filters on a log group.")
            .wrong("stack.yaml", """
            Resources:
              Info:
                Type: AWS::Logs::SubscriptionFilter
                Properties: {LogGroupName: shop, FilterPattern: INFO, DestinationArn: !ImportValue ship}
              Warn:
                Type: AWS::Logs::SubscriptionFilter
                Properties: {LogGroupName: shop, FilterPattern: WARN, DestinationArn: !ImportValue ship}
              Error:
                Type: AWS::Logs::SubscriptionFilter
                Properties: {LogGroupName: shop, FilterPattern: ERROR, DestinationArn: !ImportValue ship}
            """)
            .right("stack.yaml", """
            Resources:
              Warn:
                Type: AWS::Logs::SubscriptionFilter
                Properties: {LogGroupName: shop, FilterPattern: WARN, DestinationArn: !ImportValue ship}
              Error:
                Type: AWS::Logs::SubscriptionFilter
                Properties: {LogGroupName: shop, FilterPattern: ERROR, DestinationArn: !ImportValue ship}
            """);

    private CloudFormationLimit() {}
}
