package dev.stackc.check.cloudconfig.rule;

import dev.stackc.source.Rule;

public final class NetworkConfigAddress {
    public static final Rule RULE = Rule.error(
                    "network-config/address", "An address that is none, or a static subnet without one.")
            .wrong("network-config", """
                    version: 1
                    config:
                      - type: physical
                        name: ens4
                        subnets:
                          - {type: static, address: 192.0.2.300/24}
                    """)
            .right("network-config", """
                    version: 1
                    config:
                      - type: physical
                        name: ens4
                        subnets:
                          - {type: static, address: 192.0.2.10/24}
                    """);

    private NetworkConfigAddress() {}
}
