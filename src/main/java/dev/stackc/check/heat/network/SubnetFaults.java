package dev.stackc.check.heat.network;

import dev.stackc.net.Cidr;
import dev.stackc.source.Rule;
import dev.stackc.source.Span;
import dev.stackc.source.Wording;
import dev.stackc.stack.Term;
import dev.stackc.stack.heat.HeatResource;
import dev.stackc.value.Bool;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What Neutron demands of one subnet. */
final class SubnetFaults {
    private final HeatResource resource;
    private final Rule rule;
    private final Term subnet;
    private final @Nullable String version;

    SubnetFaults(HeatResource resource, Rule rule) {
        this.resource = resource;
        this.rule = rule;
        this.subnet = resource.properties();
        this.version = NeutronValues.text(subnet, "ip_version", "4");
    }

    void report() {
        Cidr range = NeutronValues.network(subnet, "cidr");
        if (range != null && !isOfVersion(range, NeutronValues.place(subnet, "cidr"))) {
            return;
        }
        if (range != null) {
            range(range);
            pools(range);
        }
        for (String mode : List.of("ipv6_ra_mode", "ipv6_address_mode")) {
            if (NeutronValues.text(subnet, mode) != null
                    && Bool.FALSE.equals(NeutronValues.known(subnet, "enable_dhcp"))) {
                refuse(NeutronValues.place(subnet, mode), Wording.quote(mode) + " needs \"enable_dhcp\"");
            }
        }
        nameServers();
        routes();
    }

    private void range(Cidr range) {
        Span cidr = NeutronValues.place(subnet, "cidr");
        boolean dhcp = "True".equals(NeutronValues.text(subnet, "enable_dhcp", "True"));
        if (range.prefix() == 0) {
            refuse(cidr, "a subnet cannot have the prefix /0");
        } else if (dhcp && !range.hasBroadcast()) {
            refuse(cidr, "this range is too small for DHCP; widen it, or set \"enable_dhcp: false\"");
        } else if (dhcp && isSpecial(range)) {
            refuse(cidr, "a multicast or loopback range, or one that starts at 0.0.0.0, cannot have DHCP");
        } else if (range.version() == 6 && range.prefix() != 64 && NeutronValues.configuresItself(subnet)) {
            refuse(cidr, "SLAAC and stateless DHCPv6 need the prefix /64");
        }
        Cidr gateway = NeutronValues.address(subnet, "gateway_ip");
        if (gateway != null && NeutronValues.isEdge(gateway, range)) {
            refuse(
                    NeutronValues.place(subnet, "gateway_ip"),
                    "the gateway cannot be the network or the broadcast address");
        } else if (!dhcp && range.version() == 4 && range.prefix() == 31 && subnet.get("gateway_ip") == null) {
            refuse(cidr, "a /31 has no address for a gateway; set gateway_ip: \"\"");
        } else if (gateway != null) {
            isOfVersion(gateway, NeutronValues.place(subnet, "gateway_ip"));
        }
    }

    private void pools(Cidr range) {
        DisjointRanges<Term> earlier = new DisjointRanges<>();
        boolean tiny = !range.hasBroadcast();
        for (Term written : NeutronValues.items(subnet, "allocation_pools")) {
            Cidr start = NeutronValues.address(written, "start");
            Cidr end = NeutronValues.address(written, "end");
            // A pool that is reversed or outside has a rule of its own.
            if (start == null
                    || end == null
                    || !range.contains(start)
                    || !range.contains(end)
                    || start.first().compareTo(end.first()) > 0) {
                continue;
            }
            Cidr gateway = NeutronValues.gateway(subnet);
            if (start.value().equals(range.first()) && (range.version() == 6 || !tiny)) {
                refuse(NeutronValues.place(written, "start"), "a pool cannot hold the network address");
            } else if (end.value().equals(range.last()) && range.version() == 4 && !tiny) {
                refuse(NeutronValues.place(written, "end"), "a pool cannot hold the broadcast address");
            } else if (earlier.add(start.value(), end.value(), written) != null) {
                refuse(written.span(), "this pool overlaps an earlier one");
            } else if (gateway != null
                    && start.value().compareTo(gateway.value()) <= 0
                    && gateway.value().compareTo(end.value()) <= 0) {
                refuse(
                        written.span(),
                        "this pool holds the gateway"
                                + (subnet.get("gateway_ip") == null ? ", which by default is the first address" : ""));
            }
        }
    }

    private void nameServers() {
        Set<String> seen = new HashSet<>();
        for (Term server : NeutronValues.items(subnet, "dns_nameservers")) {
            String text = server.isSensitive() ? null : server.text();
            Cidr address = text == null ? null : Cidr.parseAddress(text);
            // Neutron takes some odd forms of an address, but no name.
            if (text != null && address == null && !text.matches("[0-9a-fA-Fx.:]+")) {
                refuse(server.span(), "a name server must be an IP address, but this is " + Wording.quote(text));
            } else if (address != null && !seen.add(text)) {
                refuse(server.span(), "this name server is listed twice");
            } else if (address != null) {
                isOfVersion(address, server.span());
            }
        }
    }

    private void routes() {
        Set<String> seen = new HashSet<>();
        for (Term route : NeutronValues.items(subnet, "host_routes")) {
            String written = NeutronValues.text(route, "destination");
            Cidr destination = NeutronValues.network(route, "destination");
            Cidr hop = NeutronValues.address(route, "nexthop");
            Span place = NeutronValues.place(route, "destination");
            if (written != null && destination != null && isOfVersion(destination, place)) {
                if (destination.hasHostBits()) {
                    refuse(place, "the destination of a route cannot have host bits set");
                } else if (destination.isWithin("127.0.0.0/8 ::1/128")) {
                    refuse(place, "a route cannot lead to loopback");
                } else if (hop != null
                        && isOfVersion(hop, NeutronValues.place(route, "nexthop"))
                        && !seen.add(written + " " + hop.first())) {
                    refuse(route.span(), "this route is listed twice");
                }
            }
        }
    }

    /** The first byte rules out the usual ranges, which are no reason to load the address library. */
    private static boolean isSpecial(Cidr range) {
        int first = range.value().shiftRight(range.width() - Byte.SIZE).intValue();
        return (first == 0 || first == 127 || first >= 224)
                && (range.isWithin("224.0.0.0/4 ff00::/8 127.0.0.0/8")
                        || (range.version() == 4 && range.first().signum() == 0));
    }

    /** False after a report. */
    private boolean isOfVersion(Cidr range, Span place) {
        String own = Integer.toString(range.version());
        if (version != null && !version.equals(own)) {
            refuse(
                    place,
                    "this is IPv" + own + ", but the subnet's \"ip_version\" is " + version
                            + (subnet.get("ip_version") == null ? " by default" : ""));
            return false;
        }
        return true;
    }

    private void refuse(Span place, String message) {
        resource.position().report(rule, place, message);
    }
}
