package dev.stackc.check.cloudconfig.rule;

import dev.stackc.source.Rule;

public final class CloudConfigHeader {
    public static final Rule RULE = Rule.error(
                    "cloud-config/header", "A header that is missing, misspelt or not first.")
            .wrong("user-data", """
                    # cloud-config
                    packages: [git]
                    """)
            .right("user-data", """
                    #cloud-config
                    packages: [git]
                    """);

    private CloudConfigHeader() {}
}
