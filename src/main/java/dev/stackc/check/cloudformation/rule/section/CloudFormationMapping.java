package dev.stackc.check.cloudformation.rule.section;

import dev.stackc.source.Rule;

public final class CloudFormationMapping {
    public static final Rule RULE =
            Rule.error("cloudformation/mapping", "A mapping that is not two levels of keys over strings or lists.");

    private CloudFormationMapping() {}
}
