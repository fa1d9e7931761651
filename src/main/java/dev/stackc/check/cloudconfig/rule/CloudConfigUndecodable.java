package dev.stackc.check.cloudconfig.rule;

import dev.stackc.source.Rule;

public final class CloudConfigUndecodable {
    public static final Rule RULE = Rule.warning(
                    "cloud-config/undecodable", "Content that does not decode as its `encoding` says.")
            .wrong("user-data", """
                    #cloud-config
                    write_files:
                      - path: /etc/motd
                        encoding: b64
                        content: Welcome!
                    """)
            .right("user-data", """
                    #cloud-config
                    write_files:
                      - path: /etc/motd
                        content: Welcome!
                    """);

    private CloudConfigUndecodable() {}
}
