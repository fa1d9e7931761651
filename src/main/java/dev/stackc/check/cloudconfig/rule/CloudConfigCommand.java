package dev.stackc.check.cloudconfig.rule;

import dev.stackc.source.Rule;

public final class CloudConfigCommand {
    public static final Rule RULE = Rule.error("cloud-config/command", "A command that became a mapping.")
            .wrong("user-data", """
                    #cloud-config
                    runcmd:
                      - echo role: web
                    """)
            .right("user-data", """
                    #cloud-config
                    runcmd:
                      - 'echo role: web'
                    """);

    private CloudConfigCommand() {}
}
