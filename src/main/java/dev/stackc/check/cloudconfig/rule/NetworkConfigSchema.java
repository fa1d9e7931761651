package dev.stackc.check.cloudconfig.rule;

import dev.stackc.source.Rule;

public final class NetworkConfigSchema {
    public static final Rule RULE = Rule.error(
                    "network-config/schema",
                    "What breaks cloud-init's schema of network-config. In version 2, Netplan's further keys pass.")
            .wrong("network-config", """
                    version: 1
                    config:
                      - type: physical
                        name: ens4
                        subnets:
                          - {type: static, address: 192.0.2.10/24, gatway: 192.0.2.1}
                    """)
            .right("network-config", """
                    version: 1
                    config:
                      - type: physical
                        name: ens4
                        subnets:
                          - {type: static, address: 192.0.2.10/24, gateway: 192.0.2.1}
                    """);

    private NetworkConfigSchema() {}
}
