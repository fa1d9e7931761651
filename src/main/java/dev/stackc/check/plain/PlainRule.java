package dev.stackc.check.plain;

import dev.stackc.source.Rule;
import dev.stackc.source.Severity;

/** The rules of INI, {@code ec2.ini} and XML files. */
public enum PlainRule implements Rule {
    INI_SYNTAX("ini/syntax", Severity.ERROR),
    INI_DUPLICATE_KEY("ini/duplicate-key", Severity.WARNING),
    EC2_SYNTAX("ec2-ini/syntax", Severity.ERROR),
    EC2_VALUE("ec2-ini/value", Severity.ERROR),
    EC2_REGION("ec2-ini/region", Severity.ERROR),
    EC2_FILTER("ec2-ini/filter", Severity.ERROR),
    EC2_UNKNOWN_KEY("ec2-ini/unknown-key", Severity.WARNING),
    EC2_UNKNOWN_VALUE("ec2-ini/unknown-value", Severity.WARNING),
    XML_SYNTAX("xml/syntax", Severity.ERROR),
    XML_EXTERNAL_ENTITY("xml/external-entity", Severity.WARNING);

    private final String id;
    private final Severity severity;

    PlainRule(String id, Severity severity) {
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
