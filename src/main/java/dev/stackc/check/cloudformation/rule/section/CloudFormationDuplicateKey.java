package dev.stackc.check.cloudformation.rule.section;

import dev.stackc.source.Rule;

public final class CloudFormationDuplicateKey {
    public static final Rule RULE = Rule.error("cloudformation/duplicate-key", "A key written twice in one mapping.");

    private CloudFormationDuplicateKey() {}
}
