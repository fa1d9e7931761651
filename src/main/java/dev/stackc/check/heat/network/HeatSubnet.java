package dev.stackc.check.heat.network;

import dev.stackc.check.CheckContext;
import dev.stackc.check.StackCheck;
import dev.stackc.net.Cidr;
import dev.stackc.source.Rule;
import dev.stackc.source.Wording;
import dev.stackc.stack.ResolvedStack;
import dev.stackc.stack.Resource;
import dev.stackc.stack.heat.HeatResource;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

public final class HeatSubnet implements StackCheck {
    public static final Rule RULE = Rule.error(
                    "heat/subnet",
                    "A subnet that Neutron refuses: an address of the other `ip_version`, a range that cannot have DHCP or SLAAC,"
                            + " a gateway or pool on the network or broadcast address, pools that overlap or hold the gateway,"
                            + " a faulty or repeated name server or route, or an overlap with another subnet of its network.")
            .wrong("stack.yaml", """
                    heat_template_version: 2018-08-31
                    resources:
                      subnet:
                        type: OS::Neutron::Subnet
                        properties:
                          network: private
                          cidr: 10.0.0.0/24
                          allocation_pools: [{start: 10.0.0.1, end: 10.0.0.99}]
                    """)
            .right("stack.yaml", """
                    heat_template_version: 2018-08-31
                    resources:
                      subnet:
                        type: OS::Neutron::Subnet
                        properties:
                          network: private
                          cidr: 10.0.0.0/24
                          allocation_pools: [{start: 10.0.0.2, end: 10.0.0.99}]
                    """);

    @Override
    public Rule rule() {
        return RULE;
    }

    @Override
    public void check(ResolvedStack stack, CheckContext context) {
        List<Resource> resources = stack.representatives();
        List<HeatResource> subnets = NeutronValues.ofType(resources, NeutronValues.SUBNET);
        for (HeatResource subnet : subnets) {
            new SubnetFaults(subnet, RULE).report();
        }
        if (subnets.size() > 1) {
            checkOverlaps(subnets, resources);
        }
    }

    private static void checkOverlaps(List<HeatResource> subnets, List<Resource> resources) {
        Map<Object, Object> routers = new HashMap<>();
        for (HeatResource link : NeutronValues.ofType(resources, NeutronValues.INTERFACE)) {
            Object router = NeutronValues.identity(link.properties(), "router");
            Object subnet = NeutronValues.identity(link.properties(), "subnet");
            if (subnet != null && link.presence().isCreated()) {
                routers.put(
                        subnet,
                        router != null
                                ? router
                                : NeutronValues.place(link.properties(), "router")
                                        .text());
            }
        }
        Map<List<Object>, DisjointRanges<HeatResource>> networks = new HashMap<>();
        for (HeatResource subnet : subnets) {
            Object network = NeutronValues.identity(subnet.properties(), "network");
            Cidr range = NeutronValues.network(subnet.properties(), "cidr");
            if (network == null || range == null || !subnet.presence().isCreated()) {
                continue;
            }
            HeatResource other = networks.computeIfAbsent(
                            List.of(network, range.version()), unseen -> new DisjointRanges<>())
                    .add(range.first(), range.last(), subnet);
            // An overlap on one router has a rule of its own.
            if (other != null
                    && !(other.stack().equals(subnet.stack())
                            && routers.containsKey(subnet)
                            && Objects.equals(routers.get(subnet), routers.get(other)))) {
                subnet.position()
                        .report(
                                RULE,
                                NeutronValues.place(subnet.properties(), "cidr"),
                                Wording.quote(subnet.address()) + " overlaps " + Wording.quote(other.address())
                                        + " on the same network");
            }
        }
    }
}
