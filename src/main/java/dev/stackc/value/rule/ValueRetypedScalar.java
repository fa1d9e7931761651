package dev.stackc.value.rule;

import dev.stackc.source.Rule;

public final class ValueRetypedScalar {
    public static final Rule RULE = Rule.warning(
                    "value/retyped-scalar", "A plain scalar that YAML 1.1 turned into something else.")
            .wrong("stackc.yaml", """
                    stacks:
                      web:
                        vars: [vars.yaml]
                        files: {motd: motd.j2}
                    """)
            .wrong("vars.yaml", "release: 3.10\n")
            .wrong("motd.j2", "Release {{ release }}\n")
            .right("vars.yaml", "release: \"3.10\"\n");

    private ValueRetypedScalar() {}
}
