package dev.stackc.check.cloudconfig.rule;

import dev.stackc.source.Rule;

public final class CloudConfigDeprecated {
    public static final Rule RULE = Rule.warning("cloud-config/deprecated", "A deprecated key or value.")
            .wrong("user-data", """
                    #cloud-config
                    apt_update: true
                    """)
            .right("user-data", """
                    #cloud-config
                    package_update: true
                    """);

    private CloudConfigDeprecated() {}
}
