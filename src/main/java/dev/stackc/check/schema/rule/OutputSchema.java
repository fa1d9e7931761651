package dev.stackc.check.schema.rule;

import dev.stackc.source.Rule;

public final class OutputSchema {
    public static final Rule RULE = Rule.error("output/schema", "An output that breaks its `schema`.")
            .wrong("stackc.yaml", """
                    stacks:
                      web:
                        files:
                          app.json: {template: app.json.j2, schema: schema.yaml}
                    """)
            .wrong("schema.yaml", "properties: {port: {type: integer}}\n")
            .wrong("app.json.j2", "{\"port\": \"80\"}\n")
            .right("app.json.j2", "{\"port\": 80}\n");

    private OutputSchema() {}
}
