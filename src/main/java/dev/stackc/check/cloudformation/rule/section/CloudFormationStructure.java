package dev.stackc.check.cloudformation.rule.section;

import dev.stackc.source.Rule;

public final class CloudFormationStructure {
    public static final Rule RULE = Rule.error(
                    "cloudformation/structure",
                    "An unknown or malformed section, no resources, a name that is not letters and digits, one name for a resource and a parameter.")
            .wrong("stack.yaml", """
            Resources:
              Orders:
                Type: AWS::SQS::Queue
            Output: {}
            """)
            .right("stack.yaml", """
            Resources:
              Orders:
                Type: AWS::SQS::Queue
            Outputs: {}
            """);

    private CloudFormationStructure() {}
}
