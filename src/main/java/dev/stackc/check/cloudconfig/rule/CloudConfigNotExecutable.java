package dev.stackc.check.cloudconfig.rule;

import dev.stackc.source.Rule;

public final class CloudConfigNotExecutable {
    public static final Rule RULE = Rule.warning(
                    "cloud-config/not-executable",
                    "A command that runs a written file whose mode does not allow it. The default is 0644.")
            .wrong("user-data", """
                    #cloud-config
                    runcmd: [/opt/start]
                    write_files:
                      - path: /opt/start
                        content: "#!/bin/sh"
                    """)
            .right("user-data", """
                    #cloud-config
                    runcmd: [/opt/start]
                    write_files:
                      - path: /opt/start
                        content: "#!/bin/sh"
                        permissions: '0755'
                    """);

    private CloudConfigNotExecutable() {}
}
