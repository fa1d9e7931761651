package dev.stackc.document.rule;

import dev.stackc.source.Rule;

public final class YamlDuplicateKey {
    public static final Rule RULE = Rule.warning("yaml/duplicate-key", "A key written twice, of which the last wins.")
            .wrong("data.yaml", """
                    port: 80
                    port: 443
                    """)
            .right("data.yaml", """
                    port: 80
                    tls_port: 443
                    """);

    private YamlDuplicateKey() {}
}
