package dev.stackc.check.review;

import dev.stackc.source.Rule;

public final class ExploreUnusedVariable {
    public static final Rule RULE = Rule.warning(
                    "explore/unused-variable",
                    "A variable that an environment's file sets, and that no combination, no other target with that file, and nothing in `stackc.yaml` reads.")
            .wrong("stackc.yaml", """
                    stacks:
                      web:
                        files: {motd: motd.j2}
                        environments: {prod: [prod.yaml]}
                    """)
            .wrong("prod.yaml", "node_cuont: 3\n")
            .wrong("motd.j2", "{{ node_count | default(1) }} nodes\n")
            .right("prod.yaml", "node_count: 3\n")
            .shownBy("explore");

    private ExploreUnusedVariable() {}
}
