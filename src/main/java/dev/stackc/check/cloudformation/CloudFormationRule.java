package dev.stackc.check.cloudformation;

import dev.stackc.source.Rule;
import dev.stackc.source.Severity;

/** The rules of CloudFormation templates. */
public enum CloudFormationRule implements Rule {
    STRUCTURE("structure", Severity.ERROR),
    DUPLICATE_KEY("duplicate-key", Severity.ERROR),
    LIMIT("limit", Severity.ERROR),
    PARAMETER("parameter", Severity.ERROR),
    PARAMETER_DEFAULT("parameter-default", Severity.ERROR),
    MAPPING("mapping", Severity.ERROR),
    CONDITION("condition", Severity.ERROR),
    RULE("rule", Severity.ERROR),
    OUTPUT("output", Severity.ERROR),
    METADATA("metadata", Severity.ERROR),
    RESOURCE("resource", Severity.ERROR),
    FUNCTION("function", Severity.ERROR),
    UNKNOWN_FUNCTION("unknown-function", Severity.ERROR),
    DYNAMIC_REFERENCE("dynamic-reference", Severity.ERROR),
    UNKNOWN_REFERENCE("unknown-reference", Severity.ERROR),
    UNKNOWN_ATTRIBUTE("unknown-attribute", Severity.ERROR),
    UNKNOWN_CONDITION("unknown-condition", Severity.ERROR),
    UNKNOWN_MAPPING("unknown-mapping", Severity.ERROR),
    UNKNOWN_TYPE("unknown-type", Severity.ERROR),
    UNKNOWN_PROPERTY("unknown-property", Severity.ERROR),
    UNKNOWN_OFFERING("unknown-offering", Severity.ERROR),
    MISSING_PROPERTY("missing-property", Severity.ERROR),
    PROPERTY_TYPE("property-type", Severity.ERROR),
    PROPERTY_VALUE("property-value", Severity.ERROR),
    PROPERTY_CONFLICT("property-conflict", Severity.ERROR),
    POLICY("policy", Severity.ERROR),
    DUPLICATE_IDENTIFIER("duplicate-identifier", Severity.ERROR),
    CYCLE("cycle", Severity.ERROR),
    CONDITIONAL_DEPENDENCY("conditional-dependency", Severity.ERROR),
    NESTED_PARAMETER("nested-parameter", Severity.ERROR),
    NESTED_TEMPLATE("nested-template", Severity.WARNING),
    FOREIGN_FUNCTION("foreign-function", Severity.WARNING),
    SUB_NEEDED("sub-needed", Severity.WARNING),
    READ_ONLY_PROPERTY("read-only-property", Severity.WARNING),
    NULL_VALUE("null-value", Severity.WARNING),
    USER_DATA_ENCODING("user-data-encoding", Severity.WARNING),
    OUTSIDE_NETWORK("outside-network", Severity.WARNING),
    OVERLAPPING_SUBNETS("overlapping-subnets", Severity.WARNING),
    REVERSED_PORTS("reversed-ports", Severity.WARNING),
    UNUSED_PARAMETER("unused-parameter", Severity.WARNING),
    UNUSED_CONDITION("unused-condition", Severity.WARNING),
    UNUSED_SECURITY_GROUP("unused-security-group", Severity.WARNING),
    SKIPPED("skipped", Severity.WARNING);

    private final String id;
    private final Severity severity;

    CloudFormationRule(String name, Severity severity) {
        this.id = "cloudformation/" + name;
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
