package dev.stackc.check.cloudformation;

import dev.stackc.source.Rule;
import dev.stackc.source.Severity;

/** The rules of CloudFormation templates. */
public enum CloudFormationRule implements Rule {
    STRUCTURE("cloudformation/structure", Severity.ERROR);

    private final String id;
    private final Severity severity;

    CloudFormationRule(String id, Severity severity) {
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
