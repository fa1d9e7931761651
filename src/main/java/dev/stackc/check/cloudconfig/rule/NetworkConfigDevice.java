package dev.stackc.check.cloudconfig.rule;

import dev.stackc.source.Rule;

public final class NetworkConfigDevice {
    public static final Rule RULE = Rule.warning(
                    "network-config/device",
                    "A link or member that is no device of the file, a device's misspelt key, or a version 2 address"
                            + " without its prefix length.")
            .wrong("network-config", """
                    version: 2
                    ethernets:
                      ens4: {dhcp4: true}
                    vlans:
                      shop: {id: 7, link: ens3}
                    """)
            .right("network-config", """
                    version: 2
                    ethernets:
                      ens4: {dhcp4: true}
                    vlans:
                      shop: {id: 7, link: ens4}
                    """);

    private NetworkConfigDevice() {}
}
