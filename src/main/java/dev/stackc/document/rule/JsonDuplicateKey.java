package dev.stackc.document.rule;

import dev.stackc.source.Rule;

public final class JsonDuplicateKey {
    public static final Rule RULE = Rule.warning(
                    "json/duplicate-key", "A key written twice in a JSON object, of which the last wins.")
            .wrong("data.json", "{\"port\": 80, \"port\": 443}\n")
            .right("data.json", "{\"port\": 80, \"tls_port\": 443}\n");

    private JsonDuplicateKey() {}
}
