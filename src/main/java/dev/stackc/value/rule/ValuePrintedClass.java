package dev.stackc.value.rule;

import dev.stackc.source.Rule;

public final class ValuePrintedClass {
    public static final Rule RULE = Rule.warning(
                    "value/printed-class", "One of Jinja's functions, printed because no variable has its name.")
            .wrong("stackc.yaml", """
                    stacks:
                      web:
                        vars: [vars.yaml]
                        files: {motd: motd.j2}
                    """)
            .wrong("vars.yaml", "name_space: shop\n")
            .wrong("motd.j2", "namespace={{ namespace }}\n")
            .right("vars.yaml", "namespace: shop\n");

    private ValuePrintedClass() {}
}
