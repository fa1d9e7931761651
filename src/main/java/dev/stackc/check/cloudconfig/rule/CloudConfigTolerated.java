package dev.stackc.check.cloudconfig.rule;

import dev.stackc.source.Rule;

public final class CloudConfigTolerated {
    public static final Rule RULE = Rule.warning(
                    "cloud-config/tolerated",
                    "What the schema refuses and instances take: a key of Amazon Linux, CoreOS or RancherOS; in a resource's user data also a key that resembles no known one, an empty or null list, or a scalar that lacks or has needless quotes.")
            .wrong("user-data", """
                    #cloud-config
                    repo_update: true
                    """)
            .right("user-data", """
                    #cloud-config
                    package_update: true
                    """);

    private CloudConfigTolerated() {}
}
