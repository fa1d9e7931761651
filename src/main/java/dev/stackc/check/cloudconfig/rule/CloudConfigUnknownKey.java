package dev.stackc.check.cloudconfig.rule;

import dev.stackc.source.Rule;

public final class CloudConfigUnknownKey {
    public static final Rule RULE = Rule.error("cloud-config/unknown-key", "A key that cloud-init does not have.")
            .wrong("user-data", """
                    #cloud-config
                    pakages: [git]
                    """)
            .right("user-data", """
                    #cloud-config
                    packages: [git]
                    """);

    private CloudConfigUnknownKey() {}
}
