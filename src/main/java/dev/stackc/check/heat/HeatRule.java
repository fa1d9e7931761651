package dev.stackc.check.heat;

import dev.stackc.source.Rule;
import dev.stackc.source.Severity;

/** The rules of Heat templates and environments. */
public enum HeatRule implements Rule {
    STRUCTURE("heat/structure", Severity.ERROR),
    UNKNOWN_RESOURCE("heat/unknown-resource", Severity.ERROR);

    private final String id;
    private final Severity severity;

    HeatRule(String id, Severity severity) {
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
