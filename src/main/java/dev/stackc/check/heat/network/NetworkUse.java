package dev.stackc.check.heat.network;

import dev.stackc.net.Cidr;
import dev.stackc.stack.Resource;
import dev.stackc.stack.Term;
import dev.stackc.stack.Truth;
import dev.stackc.stack.heat.HeatResource;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * One address that a port or a server asks of a network.
 *
 * @param holder the mapping that has {@code network}
 * @param entry the mapping that has {@code subnet} and the address
 */
public record NetworkUse(HeatResource owner, Term holder, Term entry, String addressKey) {
    public static List<NetworkUse> in(List<Resource> resources) {
        List<NetworkUse> uses = new ArrayList<>();
        for (Resource resource : resources) {
            if (resource instanceof HeatResource heat
                    && (heat.is(NeutronValues.PORT) || heat.is(NeutronValues.SERVER))
                    && heat.isSound()) {
                uses.addAll(of(heat));
            }
        }
        return uses;
    }

    /** A server's own; those of the ports that it names are theirs. */
    public static List<NetworkUse> of(HeatResource resource) {
        Term properties = resource.properties();
        List<NetworkUse> uses = new ArrayList<>();
        if (resource.is(NeutronValues.SERVER)) {
            for (Term entry : NeutronValues.items(properties, "networks")) {
                if (entry.get("port") == null) {
                    uses.add(new NetworkUse(resource, entry, entry, "fixed_ip"));
                }
            }
            return uses;
        }
        for (Term entry : NeutronValues.items(properties, "fixed_ips")) {
            uses.add(new NetworkUse(resource, properties, entry, "ip_address"));
        }
        if (isEmpty(properties.get("fixed_ips")) && isEmpty(properties.get("no_fixed_ips"))) {
            uses.add(new NetworkUse(resource, properties, new Term.Fields(resource.span(), Map.of()), "ip_address"));
        }
        return uses;
    }

    private static boolean isEmpty(@Nullable Term value) {
        return value == null || value.truthy() == Truth.FALSE;
    }

    /** By {@link NeutronValues#identity}. */
    public static Map<Object, List<Resource>> subnetsByNetwork(List<Resource> resources) {
        Map<Object, List<Resource>> subnets = new HashMap<>();
        for (Resource resource : resources) {
            Object network =
                    resource.is(NeutronValues.SUBNET) ? NeutronValues.identity(resource.properties(), "network") : null;
            if (network != null) {
                subnets.putIfAbsent(network, new ArrayList<>());
                subnets.get(network).add(resource);
            }
        }
        return subnets;
    }

    public @Nullable Resource subnet() {
        return NeutronValues.target(entry, "subnet", NeutronValues.SUBNET);
    }

    /** Whether it leaves the choice of a subnet to Neutron. */
    public boolean takesAnySubnet() {
        return entry instanceof Term.Fields && isEmpty(entry.get("subnet"));
    }

    public @Nullable Resource namedNetwork() {
        return NeutronValues.target(holder, "network", NeutronValues.NET);
    }

    /** The identity of the network that it names, or of its subnet's. */
    public @Nullable Object network() {
        Object named = NeutronValues.identity(holder, "network");
        Resource subnet = subnet();
        return named != null || subnet == null ? named : NeutronValues.identity(subnet.properties(), "network");
    }

    @Nullable
    Cidr address() {
        return NeutronValues.address(entry, addressKey);
    }
}
