package dev.stackc.check.cloudformation.rule.section;

import dev.stackc.source.Rule;

public final class CloudFormationSkipped {
    public static final Rule RULE = Rule.warning(
                    "cloudformation/skipped",
                    "What a macro, a module or a loop over an unknown list hid from the checks; silent when it hid nothing.")
            .wrong("stack.yaml", """
            AWSTemplateFormatVersion: "2010-09-09"
            Resources:
              Orders:
                Type: Acme::Shop::Queue::MODULE
            """)
            .right("stack.yaml", """
            AWSTemplateFormatVersion: "2010-09-09"
            Resources:
              Orders:
                Type: AWS::SQS::Queue
            """);

    private CloudFormationSkipped() {}
}
