package dev.stackc.check.heat.network;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;

/** The protocols of a security group's rule, as Neutron names and numbers them. */
final class IpProtocols {
    static final int UNKNOWN = -1;

    private static final Map<String, Integer> NUMBERS = Map.ofEntries(
            Map.entry("ip", 0),
            Map.entry("hopopt", 0),
            Map.entry("icmp", 1),
            Map.entry("igmp", 2),
            Map.entry("ipip", 4),
            Map.entry("tcp", 6),
            Map.entry("egp", 8),
            Map.entry("udp", 17),
            Map.entry("dccp", 33),
            Map.entry("ipv6-encap", 41),
            Map.entry("ipv6-route", 43),
            Map.entry("ipv6-frag", 44),
            Map.entry("rsvp", 46),
            Map.entry("gre", 47),
            Map.entry("esp", 50),
            Map.entry("ah", 51),
            Map.entry("ipv6-icmp", 58),
            Map.entry("icmpv6", 58),
            Map.entry("ipv6-nonxt", 59),
            Map.entry("ipv6-opts", 60),
            Map.entry("ospf", 89),
            Map.entry("vrrp", 112),
            Map.entry("pgm", 113),
            Map.entry("sctp", 132),
            Map.entry("udplite", 136));

    private IpProtocols() {}

    static Set<String> names() {
        return NUMBERS.keySet();
    }

    static int number(String written) {
        Integer named = NUMBERS.get(written.toLowerCase(Locale.ROOT));
        if (named != null) {
            return named;
        }
        int number = written.strip().matches("\\+?\\d{1,9}") ? Integer.parseInt(written.strip()) : UNKNOWN;
        return number > 255 ? UNKNOWN : number;
    }

    static boolean hasPorts(int protocol) {
        return List.of(6, 17, 33, 132, 136).contains(protocol);
    }

    static boolean isIcmp(int protocol) {
        return protocol == 1 || protocol == 58;
    }

    static boolean needsVersionSix(int protocol) {
        return List.of(41, 43, 44, 58, 59, 60).contains(protocol);
    }
}
