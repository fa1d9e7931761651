package dev.stackc.source.rule;

import dev.stackc.source.Rule;

public final class VarsCycle {
    public static final Rule RULE = Rule.error("vars/cycle", "A variable made from itself.")
            .fixed()
            .wrong("stackc.yaml", """
                    stacks:
                      web:
                        vars: [vars.yaml]
                        files: {motd: motd.j2}
                    """)
            .wrong("vars.yaml", "site: \"{{ site }}\"\n")
            .wrong("motd.j2", "Welcome to {{ site }}\n")
            .right("vars.yaml", "site: shop\n");

    private VarsCycle() {}
}
