package dev.stackc.check.cloudconfig.rule;

import dev.stackc.source.Rule;

public final class CloudConfigPermissions {
    public static final Rule RULE = Rule.error("cloud-config/permissions", "A mode typed as a number.")
            .wrong("user-data", """
                    #cloud-config
                    write_files:
                      - path: /etc/motd
                        permissions: 644
                    """)
            .right("user-data", """
                    #cloud-config
                    write_files:
                      - path: /etc/motd
                        permissions: '0644'
                    """);

    private CloudConfigPermissions() {}
}
