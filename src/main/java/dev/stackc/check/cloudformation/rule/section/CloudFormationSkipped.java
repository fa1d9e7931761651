package dev.stackc.check.cloudformation.rule.section;

import dev.stackc.source.Rule;

public final class CloudFormationSkipped {
    public static final Rule RULE = Rule.warning(
                    "cloudformation/skipped",
                    "What a macro, a module or a loop over an unknown list hid from the checks; silent when it hid nothing.")
            .wrong("stack.yaml", """
            Resources:
              Orders:
                Type: Acme::Shop::Queue::MODULE
            """)
            .right("stack.yaml", """
            Resources:
              Orders:
                Type: AWS::SQS::Queue
            """);

    private CloudFormationSkipped() {}
}
