package dev.stackc.check.cloudconfig;

import dev.stackc.source.Rule;
import dev.stackc.source.Severity;

/** The rules of cloud-config and of user data. */
public enum CloudConfigRule implements Rule {
    HEADER("cloud-config/header", Severity.ERROR),
    STRUCTURE("cloud-config/structure", Severity.ERROR),
    UNKNOWN_KEY("cloud-config/unknown-key", Severity.ERROR),
    SCHEMA("cloud-config/schema", Severity.ERROR),
    COMMAND("cloud-config/command", Severity.ERROR),
    PERMISSIONS("cloud-config/permissions", Severity.ERROR),
    TOO_LARGE("cloud-config/too-large", Severity.ERROR),
    TOLERATED("cloud-config/tolerated", Severity.WARNING),
    SIZE("cloud-config/size", Severity.WARNING),
    DEPRECATED("cloud-config/deprecated", Severity.WARNING),
    UNDECODABLE("cloud-config/undecodable", Severity.WARNING);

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
