package dev.stackc.check.plain.rule;

import dev.stackc.source.Rule;

public final class XmlSyntax {
    public static final Rule RULE = Rule.error("xml/syntax", "XML that is not well formed.")
            .wrong("app.xml", "<app><port>80</prot></app>\n")
            .right("app.xml", "<app><port>80</port></app>\n");

    private XmlSyntax() {}
}
