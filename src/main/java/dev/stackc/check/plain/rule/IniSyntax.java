package dev.stackc.check.plain.rule;

import dev.stackc.source.Rule;

public final class IniSyntax {
    public static final Rule RULE = Rule.error("ini/syntax", "A line that is no header, setting or single word.")
            .wrong("app.ini", """
                    [app
                    port = 80
                    """)
            .right("app.ini", """
                    [app]
                    port = 80
                    """);

    private IniSyntax() {}
}
