package dev.stackc.check.cloudformation.rule.property;

import dev.stackc.source.Rule;

public final class CloudFormationPropertyValue {
    public static final Rule RULE = Rule.error(
            "cloudformation/property-value",
            "A value outside its choices, range, length, pattern or format, or a repeated item.");

    private CloudFormationPropertyValue() {}
}
