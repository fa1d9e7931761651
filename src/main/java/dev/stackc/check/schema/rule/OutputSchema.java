package dev.stackc.check.schema.rule;

import dev.stackc.source.Rule;

public final class OutputSchema {
    public static final Rule RULE = Rule.error("output/schema", "An output that breaks its `schema`.");

    private OutputSchema() {}
}
