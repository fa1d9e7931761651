package dev.stackc.source.rule;

import dev.stackc.source.Rule;

public final class JsonSyntax {
    public static final Rule RULE = Rule.error("json/syntax", "JSON that does not parse.")
            .fixed()
            .wrong("data.json", "{\"zones\": ['a']}\n")
            .right("data.json", "{\"zones\": [\"a\"]}\n");

    private JsonSyntax() {}
}
