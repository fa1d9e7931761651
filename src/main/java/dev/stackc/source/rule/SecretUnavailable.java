package dev.stackc.source.rule;

import dev.stackc.source.Rule;

public final class SecretUnavailable {
    public static final Rule RULE = Rule.error("secret/unavailable", "A secret that is read and cannot be had.")
            .fixed()
            .wrong("stackc.yaml", """
                    stacks:
                      web:
                        files: {motd: motd.j2}
                        secrets: {token: {file: token.txt}}
                    """)
            .wrong("motd.j2", "{{ token }}\n")
            .right("token.txt", "not-a-real-token\n")
            .shownBy("build");

    private SecretUnavailable() {}
}
