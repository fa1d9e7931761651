package dev.stackc.source.rule;

import dev.stackc.source.Rule;

public final class TemplateSyntax {
    public static final Rule RULE = Rule.error("template/syntax", "A template that does not parse.")
            .fixed()
            .wrong("motd.j2", """
                    {% if true %}
                    Welcome
                    """)
            .right("motd.j2", """
                    {% if true %}
                    Welcome
                    {% endif %}
                    """)
            .shownBy("render motd.j2");

    private TemplateSyntax() {}
}
