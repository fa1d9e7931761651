package dev.stackc.check.cloudformation.rule.expression;

import dev.stackc.source.Rule;

public final class CloudFormationForeignFunction {
    public static final Rule RULE = Rule.warning(
                    "cloudformation/foreign-function",
                    "A preprocessor's function, or one for conditions, where a value may have any keys.")
            .wrong("stack.yaml", """
            Resources:
              Orders:
                Type: AWS::SQS::Queue
                Metadata:
                  Notes: !Include notes.txt
            """)
            .right("stack.yaml", """
            Resources:
              Orders:
                Type: AWS::SQS::Queue
                Metadata:
                  Notes: For the checkout
            """);

    private CloudFormationForeignFunction() {}
}
