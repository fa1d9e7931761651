package dev.stackc.check.schema;

import dev.stackc.source.Rule;
import dev.stackc.source.Severity;

/** The rules of users' JSON Schemas. */
public enum SchemaRule implements Rule {
    VARIABLES("vars/schema"),
    OUTPUT("output/schema");

    private final String id;

    SchemaRule(String id) {
        this.id = id;
    }

    @Override
    public String id() {
        return id;
    }

    @Override
    public Severity severity() {
        return Severity.ERROR;
    }
}
