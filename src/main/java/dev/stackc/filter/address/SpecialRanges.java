package dev.stackc.filter.address;

import dev.stackc.net.Cidr;

/** The special-purpose ranges of IANA's registries, as netaddr and Python's ipaddress know them. */
final class SpecialRanges {
    static final String LOOPBACK = "127.0.0.0/8 ::1/128";
    static final String LINK_LOCAL = "169.254.0.0/16 fe80::/10";
    static final String MULTICAST = "224.0.0.0/4 ff00::/8";
    static final String SIX_TO_FOUR = "2002::/16";
    static final String TEREDO = "2001::/32";
    static final String RESERVED = "240.0.0.0/4 ::/3 4000::/2 8000::/2 c000::/3 e000::/4 f000::/5 f800::/6 fe00::/9";

    /** Carrier-grade NAT: private to netaddr, and neither private nor public to Python. */
    static final String SHARED = "100.64.0.0/10";

    /** The newer documentation range, which only Python knows. */
    static final String DOCUMENTATION = "3fff::/20";

    private static final String LOCAL = "0.0.0.0/8 10.0.0.0/8 127.0.0.0/8 169.254.0.0/16 172.16.0.0/12 192.0.0.0/24 "
            + "192.0.2.0/24 192.168.0.0/16 198.18.0.0/15 198.51.100.0/24 203.0.113.0/24 240.0.0.0/4 "
            + "::/127 ::ffff:0:0/96 64:ff9b:1::/48 100::/64 2001::/23 2001:db8::/32 2002::/16 fc00::/7 fe80::/10";
    private static final String REACHABLE_ANYWAY =
            "192.0.0.9/32 192.0.0.10/32 2001:1::1/128 2001:1::2/128 " + "2001:3::/32 2001:4:112::/48 2001:20::/27";

    private SpecialRanges() {}

    static boolean isLocal(Cidr address) {
        return address.isWithin(LOCAL) && !address.isWithin(REACHABLE_ANYWAY);
    }
}
