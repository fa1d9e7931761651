package dev.stackc.check.cloudformation.rule.resource;

import dev.stackc.source.Rule;

public final class CloudFormationIgnoredAttribute {
    public static final Rule RULE = Rule.warning(
                    "cloudformation/ignored-attribute",
                    "A `Description` beside a resource's `Type`, which CloudFormation accepts and does not pass to the resource.")
            .wrong("stack.yaml", """
            Resources:
              Orders:
                Type: AWS::Events::EventBus
                Description: What the shop has sold
                Properties:
                  Name: orders
            """)
            .right("stack.yaml", """
            Resources:
              Orders:
                Type: AWS::Events::EventBus
                Properties:
                  Name: orders
                  Description: What the shop has sold
            """);

    private CloudFormationIgnoredAttribute() {}
}
