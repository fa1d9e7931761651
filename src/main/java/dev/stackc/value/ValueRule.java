package dev.stackc.value;

import dev.stackc.source.Rule;
import dev.stackc.source.Severity;

/** Warnings for values that Ansible renders without a word, though hardly anybody means them. */
public enum ValueRule implements Rule {
    RETYPED_SCALAR("value/retyped-scalar"),
    FAILED_ADDRESS("value/failed-address"),
    UNKNOWN_BOOLEAN("value/unknown-boolean"),
    STRING_CONDITION("value/string-condition"),
    HTML_ESCAPED("value/html-escaped"),
    PRINTED_CLASS("value/printed-class"),
    NOT_REPRODUCIBLE("value/not-reproducible");

    private final String id;

    ValueRule(String id) {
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
