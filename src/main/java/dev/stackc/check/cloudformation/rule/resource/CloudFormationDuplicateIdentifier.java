package dev.stackc.check.cloudformation.rule.resource;

import dev.stackc.source.Rule;

public final class CloudFormationDuplicateIdentifier {
    public static final Rule RULE = Rule.error(
            "cloudformation/duplicate-identifier", "Two resources that would be the same thing in the account.");

    private CloudFormationDuplicateIdentifier() {}
}
