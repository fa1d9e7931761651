package dev.stackc.check.plain.rule;

import dev.stackc.source.Rule;

public final class XmlExternalEntity {
    public static final Rule RULE = Rule.warning("xml/external-entity", "An external entity, which is never read.")
            .wrong("app.xml", """
                    <!DOCTYPE app [<!ENTITY port SYSTEM "port.txt">]>
                    <app>&port;</app>
                    """)
            .right("app.xml", """
                    <!DOCTYPE app [<!ENTITY port "80">]>
                    <app>&port;</app>
                    """);

    private XmlExternalEntity() {}
}
