package dev.stackc.check;

import dev.stackc.source.Rule;
import dev.stackc.source.Severity;

/** What shows only when a target is compared with something: its golden files, or its other combinations. */
public enum ReviewRule implements Rule {
    UNUSED_SWITCH("explore/unused-switch", Severity.WARNING),
    UNUSED_VARIABLE("explore/unused-variable", Severity.WARNING);

    private final String id;
    private final Severity severity;

    ReviewRule(String id, Severity severity) {
        this.id = id;
        this.severity = severity;
    }

    @Override
    public String id() {
        return id;
    }

    @Override
    public Severity severity() {
        return severity;
    }
}
