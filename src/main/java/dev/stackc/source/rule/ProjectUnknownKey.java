package dev.stackc.source.rule;

import dev.stackc.source.Rule;

public final class ProjectUnknownKey {
    public static final Rule RULE = Rule.error("project/unknown-key", "A key that `stackc.yaml` does not have.")
            .fixed()
            .wrong("stackc.yaml", """
                    stacks:
                      web:
                        files: {motd: motd.j2}
                        enviroments: {dev: []}
                    """)
            .wrong("motd.j2", "Welcome\n")
            .right("stackc.yaml", """
                    stacks:
                      web:
                        files: {motd: motd.j2}
                        environments: {dev: []}
                    """);

    private ProjectUnknownKey() {}
}
