package dev.stackc.check.schema.rule;

import dev.stackc.source.Rule;

public final class VarsSchema {
    public static final Rule RULE = Rule.error("vars/schema", "A variable that breaks `vars_schema`.");

    private VarsSchema() {}
}
