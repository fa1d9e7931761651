package dev.stackc.source.rule;

import dev.stackc.source.Rule;

public final class ProjectInvalid {
    public static final Rule RULE = Rule.error(
                    "project/invalid", "A wrong value in `stackc.yaml`, or a schema that cannot be used.")
            .fixed()
            .wrong("stackc.yaml", """
                    stacks:
                      web:
                        files:
                          motd: {template: motd.j2, mode: rw}
                    """)
            .wrong("motd.j2", "Welcome\n")
            .right("stackc.yaml", """
                    stacks:
                      web:
                        files:
                          motd: {template: motd.j2, mode: "0644"}
                    """);

    private ProjectInvalid() {}
}
