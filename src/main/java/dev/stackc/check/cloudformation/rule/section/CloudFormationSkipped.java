package dev.stackc.check.cloudformation.rule.section;

import dev.stackc.source.Rule;

public final class CloudFormationSkipped {
    public static final Rule RULE = Rule.warning(
            "cloudformation/skipped",
            "What a transform, macro or module hid from the checks; silent when it hid nothing.");

    private CloudFormationSkipped() {}
}
