package dev.stackc.value.rule;

import dev.stackc.source.Rule;

public final class ValueStringCondition {
    public static final Rule RULE = Rule.warning("value/string-condition", "The string `\"false\"` as a condition.")
            .wrong("stackc.yaml", """
                    stacks:
                      web:
                        vars: [vars.yaml]
                        files: {motd: motd.j2}
                    """)
            .wrong("vars.yaml", "proxy: \"false\"\n")
            .wrong("motd.j2", "{% if proxy %}Behind a proxy{% endif %}\n")
            .right("vars.yaml", "proxy: false\n");

    private ValueStringCondition() {}
}
