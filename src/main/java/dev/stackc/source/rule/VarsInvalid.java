package dev.stackc.source.rule;

import dev.stackc.source.Rule;

public final class VarsInvalid {
    public static final Rule RULE = Rule.error(
                    "vars/invalid", "A variable file that is no mapping, or has an unknown tag.")
            .fixed()
            .wrong("stackc.yaml", """
                    stacks:
                      web:
                        vars: [vars.yaml]
                        files: {motd: motd.j2}
                    """)
            .wrong("vars.yaml", "site: !Ref shop\n")
            .wrong("motd.j2", "Welcome to {{ site }}\n")
            .right("vars.yaml", "site: shop\n");

    private VarsInvalid() {}
}
