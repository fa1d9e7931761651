package dev.stackc.check.cloudconfig;

import dev.stackc.source.Rule;
import dev.stackc.source.Severity;

/** The rules of cloud-config. */
public enum CloudConfigRule implements Rule {
    STRUCTURE("cloud-config/structure", Severity.ERROR),
    PERMISSIONS("cloud-config/permissions", Severity.ERROR);

    private final String id;
    private final Severity severity;

    CloudConfigRule(String id, Severity severity) {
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
