package dev.stackc.check.heat;

import dev.stackc.source.Rule;
import dev.stackc.source.Severity;

/** The rules of Heat templates and environments. */
public enum HeatRule implements Rule {
    STRUCTURE("heat/structure", Severity.ERROR),
    VERSION("heat/version", Severity.ERROR),
    RELEASE("heat/release", Severity.ERROR),
    PARAMETER("heat/parameter", Severity.ERROR),
    FUNCTION("heat/function", Severity.ERROR),
    CONDITION("heat/condition", Severity.ERROR),
    UNKNOWN_PARAMETER("heat/unknown-parameter", Severity.ERROR),
    UNKNOWN_RESOURCE("heat/unknown-resource", Severity.ERROR),
    UNKNOWN_ATTRIBUTE("heat/unknown-attribute", Severity.ERROR),
    UNKNOWN_TYPE("heat/unknown-type", Severity.ERROR),
    UNKNOWN_PROPERTY("heat/unknown-property", Severity.ERROR),
    MISSING_PROPERTY("heat/missing-property", Severity.ERROR),
    PROPERTY_TYPE("heat/property-type", Severity.ERROR),
    PROPERTY_VALUE("heat/property-value", Severity.ERROR),
    PROPERTY_COMBINATION("heat/property-combination", Severity.ERROR),
    SWITCHED_OFF("heat/switched-off", Severity.ERROR),
    CYCLE("heat/cycle", Severity.ERROR),
    FILE("heat/file", Severity.ERROR),
    ENVIRONMENT("heat/environment", Severity.ERROR),
    DORMANT("heat/dormant", Severity.WARNING),
    FAILING_OUTPUT("heat/failing-output", Severity.WARNING),
    IGNORED("heat/ignored", Severity.WARNING),
    DEPRECATED("heat/deprecated", Severity.WARNING),
    NULL_LIST("heat/null-list", Severity.WARNING),
    OUTSIDE_SUBNET("heat/outside-subnet", Severity.WARNING),
    OVERLAPPING_SUBNETS("heat/overlapping-subnets", Severity.WARNING),
    REVERSED_RANGE("heat/reversed-range", Severity.WARNING),
    UNUSED_SECURITY_GROUP("heat/unused-security-group", Severity.WARNING),
    UNUSED_PARAMETER("heat/unused-parameter", Severity.WARNING),
    UNUSED_CONDITION("heat/unused-condition", Severity.WARNING),
    USER_DATA_FORMAT("heat/user-data-format", Severity.WARNING),
    SIZE("heat/size", Severity.WARNING),
    UNCHECKED("heat/unchecked", Severity.WARNING);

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
