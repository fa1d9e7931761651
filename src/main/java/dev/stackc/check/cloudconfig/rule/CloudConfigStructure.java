package dev.stackc.check.cloudconfig.rule;

import dev.stackc.source.Rule;

public final class CloudConfigStructure {
    public static final Rule RULE = Rule.error("cloud-config/structure", "A document that is empty or no mapping.")
            .wrong("user-data", """
                    #cloud-config
                    - packages: [git]
                    """)
            .right("user-data", """
                    #cloud-config
                    packages: [git]
                    """);

    private CloudConfigStructure() {}
}
