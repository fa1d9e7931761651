package dev.stackc.check.heat.network;

import dev.stackc.net.Cidr;
import dev.stackc.source.Span;
import dev.stackc.stack.Resource;
import dev.stackc.stack.Term;
import dev.stackc.stack.heat.HeatResource;
import dev.stackc.value.Str;
import dev.stackc.value.Value;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads the properties that Heat passes on to Neutron. A hidden value reads as unknown, so that no message quotes it. */
public final class NeutronValues {
    public static final String NET = "OS::Neutron::Net";
    public static final String SUBNET = "OS::Neutron::Subnet";
    public static final String PORT = "OS::Neutron::Port";
    public static final String INTERFACE = "OS::Neutron::RouterInterface";
    public static final String SERVER = "OS::Nova::Server";

    private NeutronValues() {}

    /** Those whose properties met their schema. */
    public static List<HeatResource> ofType(List<Resource> resources, String type) {
        List<HeatResource> found = new ArrayList<>();
        for (Resource resource : resources) {
            if (resource.is(type) && resource instanceof HeatResource heat && heat.isSound()) {
                found.add(heat);
            }
        }
        return found;
    }

    static @Nullable Value known(Term mapping, String key) {
        Term value = mapping.get(key);
        return value == null || value.isSensitive() ? null : value.known();
    }

    public static @Nullable String text(Term mapping, String key) {
        return known(mapping, key) instanceof Str text ? text.text() : null;
    }

    /** The value as text; the default where it is absent, and null where it is unknown. */
    static @Nullable String text(Term mapping, String key, String standard) {
        Value value = known(mapping, key);
        return mapping.get(key) == null ? standard : value == null ? null : value.str();
    }

    static @Nullable Cidr address(Term mapping, String key) {
        String text = text(mapping, key);
        return text == null ? null : Cidr.parseAddress(text);
    }

    static @Nullable Cidr network(Term mapping, String key) {
        String text = text(mapping, key);
        return text == null ? null : Cidr.parseNetwork(text);
    }

    public static List<Term> items(Term mapping, String key) {
        Term list = mapping.get(key);
        return list == null ? List.of() : list.items();
    }

    /** The resource of a type whose id a property holds. */
    public static @Nullable Resource target(Term mapping, String key, String type) {
        return mapping.get(key) instanceof Term.Reference reference
                        && reference.target().is(type)
                ? reference.target()
                : null;
    }

    /** Something that is equal only for the same thing in the cloud: a resource or a name; null where it is unknown. */
    public static @Nullable Object identity(Term mapping, String key) {
        String name = text(mapping, key);
        return mapping.get(key) instanceof Term.Reference reference
                ? reference.target()
                : name == null || name.isEmpty() ? null : name;
    }

    /** The gateway that a subnet names or is given; null where it has none, or that is unknown. */
    static @Nullable Cidr gateway(Term subnet) {
        Cidr range = network(subnet, "cidr");
        if (range == null || subnet.get("gateway_ip") != null) {
            return address(subnet, "gateway_ip");
        }
        return range.isSingle()
                ? null
                : range.at(range.first().add(range.version() == 4 ? BigInteger.ONE : BigInteger.ZERO))
                        .host();
    }

    /** Whether it is the network or the broadcast address of an IPv4 range. */
    static boolean isEdge(Cidr address, Cidr range) {
        return range.version() == 4
                && address.version() == 4
                && (address.first().equals(range.first()) || address.first().equals(range.last()));
    }

    static boolean configuresItself(Term subnet) {
        for (String mode : List.of("ipv6_ra_mode", "ipv6_address_mode")) {
            if ("slaac".equals(text(subnet, mode)) || "dhcpv6-stateless".equals(text(subnet, mode))) {
                return true;
            }
        }
        return false;
    }

    /** The value of a key, or the mapping where that is absent. */
    static Span place(Term mapping, String key) {
        Term value = mapping.get(key);
        return value == null ? mapping.span() : value.span();
    }
}
