package dev.stackc.check.cloudformation.rule.expression;

import dev.stackc.source.Rule;

public final class CloudFormationUnknownMapping {
    public static final Rule RULE =
            Rule.error("cloudformation/unknown-mapping", "A mapping or key that `Fn::FindInMap` cannot find.");

    private CloudFormationUnknownMapping() {}
}
