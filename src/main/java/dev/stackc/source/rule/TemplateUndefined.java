package dev.stackc.source.rule;

import dev.stackc.source.Rule;

public final class TemplateUndefined {
    public static final Rule RULE = Rule.error("template/undefined", "A missing variable, key or attribute.")
            .fixed()
            .wrong("stackc.yaml", """
                    stacks:
                      web:
                        vars: [vars.yaml]
                        files: {motd: motd.j2}
                    """)
            .wrong("vars.yaml", "flavor: small\n")
            .wrong("motd.j2", "{{ flavour }}\n")
            .right("motd.j2", "{{ flavor }}\n");

    private TemplateUndefined() {}
}
