package dev.stackc.check.plain.rule;

import dev.stackc.source.Rule;

public final class XmlSyntax {
    public static final Rule RULE = Rule.error("xml/syntax", "XML that is not well formed.");

    private XmlSyntax() {}
}
