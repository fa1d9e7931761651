package dev.stackc.source.rule;

import dev.stackc.source.Rule;

public final class YamlSyntax {
    public static final Rule RULE = Rule.error(
                    "yaml/syntax", "YAML that does not parse, or several documents where one is expected.")
            .fixed()
            .wrong("data.yaml", "ports: [80, 443\n")
            .right("data.yaml", "ports: [80, 443]\n");

    private YamlSyntax() {}
}
