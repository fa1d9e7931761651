package dev.stackc.check.schema.rule;

import dev.stackc.source.Rule;

public final class VarsSchema {
    public static final Rule RULE = Rule.error("vars/schema", "A variable that breaks `vars_schema`.")
            .wrong("stackc.yaml", """
                    stacks:
                      web:
                        vars: [vars.yaml]
                        files: {motd: motd.j2}
                        vars_schema: schema.yaml
                    """)
            .wrong("vars.yaml", "nodes: 2\n")
            .wrong("motd.j2", "{{ nodes }}\n")
            .wrong("schema.yaml", "properties: {nodes: {enum: [1, 3, 5]}}\n")
            .right("vars.yaml", "nodes: 3\n");

    private VarsSchema() {}
}
