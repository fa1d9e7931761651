package dev.stackc.document;

import dev.stackc.source.Rule;
import dev.stackc.source.Severity;

/** What is wrong with a YAML or JSON document of any kind. */
public enum DocumentRule implements Rule {
    YAML_DUPLICATE_KEY("yaml/duplicate-key"),
    JSON_DUPLICATE_KEY("json/duplicate-key");

    private final String id;

    DocumentRule(String id) {
        this.id = id;
    }

    @Override
    public String id() {
        return id;
    }

    @Override
    public Severity severity() {
        return Severity.WARNING;
    }
}
