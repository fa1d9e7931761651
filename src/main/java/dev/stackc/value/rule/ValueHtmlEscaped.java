package dev.stackc.value.rule;

import dev.stackc.source.Rule;

public final class ValueHtmlEscaped {
    public static final Rule RULE = Rule.warning(
                    "value/html-escaped", "HTML escaping that changed a value outside XML and HTML.")
            .wrong("motd.j2", "team={{ 'r&d' | e }}\n")
            .right("motd.j2", "team={{ 'r&d' }}\n")
            .shownBy("render motd.j2");

    private ValueHtmlEscaped() {}
}
