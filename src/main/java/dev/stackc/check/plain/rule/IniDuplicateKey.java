package dev.stackc.check.plain.rule;

import dev.stackc.source.Rule;

public final class IniDuplicateKey {
    public static final Rule RULE = Rule.warning("ini/duplicate-key", "A key set twice in a section.")
            .wrong("app.ini", """
                    [app]
                    port = 80
                    port = 8080
                    """)
            .right("app.ini", """
                    [app]
                    port = 8080
                    """);

    private IniDuplicateKey() {}
}
