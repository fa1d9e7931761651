package dev.stackc.check.plain.rule;

import dev.stackc.source.Rule;

public final class XmlExternalEntity {
    public static final Rule RULE = Rule.warning("xml/external-entity", "An external entity, which is never read.");

    private XmlExternalEntity() {}
}
