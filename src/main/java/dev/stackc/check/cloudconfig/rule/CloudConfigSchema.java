package dev.stackc.check.cloudconfig.rule;

import dev.stackc.source.Rule;

public final class CloudConfigSchema {
    public static final Rule RULE = Rule.error("cloud-config/schema", "A value that breaks cloud-init's schema.")
            .wrong("user-data", """
                    #cloud-config
                    packages: git
                    """)
            .right("user-data", """
                    #cloud-config
                    packages: [git]
                    """);

    private CloudConfigSchema() {}
}
