package dev.stackc.check.heat.network;

import dev.stackc.net.Cidr;
import dev.stackc.stack.Term;
import dev.stackc.stack.heat.Position;
import dev.stackc.stack.heat.rule.HeatOutsideSubnet;
import dev.stackc.stack.heat.rule.HeatReversedRange;
import dev.stackc.value.Numeric;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Warns of addresses that lie outside their subnet, and of ranges that run backwards. */
public final class AddressCheck {
    private AddressCheck() {}

    public static void check(String type, Term properties, Position site) {
        switch (type) {
            case "OS::Neutron::Subnet" -> subnet(properties, site);
            case "OS::Neutron::Port" -> {
                for (Term address : NeutronValues.items(properties, "fixed_ips")) {
                    within(address.get("ip_address"), cidrOf(address.get("subnet")), site);
                }
            }
            case "OS::Nova::Server" -> {
                for (Term network : NeutronValues.items(properties, "networks")) {
                    within(network.get("fixed_ip"), cidrOf(network.get("subnet")), site);
                }
            }
            case "OS::Octavia::LoadBalancer", "OS::Neutron::LBaaS::LoadBalancer" ->
                within(properties.get("vip_address"), cidrOf(properties.get("vip_subnet")), site);
            case "OS::Neutron::SecurityGroup" -> {
                for (Term rule : NeutronValues.items(properties, "rules")) {
                    ports(rule, site);
                }
            }
            default -> {}
        }
    }

    /** The {@code cidr} of the subnet that a property refers to. */
    static @Nullable String cidrOf(@Nullable Term subnet) {
        if (subnet instanceof Term.Reference reference && reference.target().is("OS::Neutron::Subnet")) {
            return text(reference.target().properties().get("cidr"));
        }
        return null;
    }

    /** For ICMP the two numbers are a type and a code, not a range. */
    public static boolean hasPorts(Term rule) {
        Term protocol = rule.get("protocol");
        String name = protocol == null ? "" : protocol.text();
        return name != null
                && !name.toLowerCase(Locale.ROOT).contains("icmp")
                && !name.equals("1")
                && !name.equals("58");
    }

    private static void subnet(Term subnet, Position site) {
        String cidr = text(subnet.get("cidr"));
        String gateway = text(subnet.get("gateway_ip"));
        // An IPv6 router is often known by its link-local address.
        if (gateway != null && !gateway.toLowerCase(Locale.ROOT).startsWith("fe80:")) {
            within(subnet.get("gateway_ip"), cidr, site);
        }
        for (Term pool : NeutronValues.items(subnet, "allocation_pools")) {
            Term end = pool.get("end");
            Cidr first = address(pool.get("start"));
            Cidr last = address(end);
            if (within(pool.get("start"), cidr, site)
                    && within(end, cidr, site)
                    && end != null
                    && first != null
                    && last != null
                    && first.first().compareTo(last.first()) > 0) {
                site.report(HeatReversedRange.RULE, end.span(), "this allocation pool ends before it starts");
            }
        }
    }

    private static void ports(Term rule, Position site) {
        Term min = rule.get("port_range_min");
        Term max = rule.get("port_range_max");
        if (min != null
                && max != null
                && hasPorts(rule)
                && min.known() instanceof Numeric low
                && max.known() instanceof Numeric high
                && high.toDouble() > 0
                && low.toDouble() > high.toDouble()) {
            site.report(HeatReversedRange.RULE, min.span(), "the port range " + low + " to " + high + " is reversed");
        }
    }

    /** False after a warning. */
    private static boolean within(@Nullable Term term, @Nullable String cidr, Position site) {
        Cidr address = address(term);
        Cidr network = cidr == null ? null : Cidr.parseNetwork(cidr);
        if (term == null || address == null || network == null || network.overlaps(address)) {
            return true;
        }
        site.report(HeatOutsideSubnet.RULE, term.span(), term.text() + " is outside its subnet, " + cidr);
        return false;
    }

    private static @Nullable Cidr address(@Nullable Term term) {
        String text = text(term);
        return text == null ? null : Cidr.parseAddress(text);
    }

    private static @Nullable String text(@Nullable Term term) {
        return term == null ? null : term.text();
    }
}
