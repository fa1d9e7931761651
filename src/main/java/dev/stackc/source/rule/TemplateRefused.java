package dev.stackc.source.rule;

import dev.stackc.source.Rule;

public final class TemplateRefused {
    public static final Rule RULE = Rule.error("template/refused", "The template's own refusal.")
            .fixed()
            .wrong("stackc.yaml", """
                    stacks:
                      web:
                        vars: [vars.yaml]
                        files: {motd: motd.j2}
                    """)
            .wrong("vars.yaml", "nodes: 2\n")
            .wrong("motd.j2", "{{ nodes if nodes is odd else refuse(nodes, 'must be odd') }}\n")
            .right("vars.yaml", "nodes: 3\n");

    private TemplateRefused() {}
}
