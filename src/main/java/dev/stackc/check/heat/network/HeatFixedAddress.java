package dev.stackc.check.heat.network;

import dev.stackc.check.CheckContext;
import dev.stackc.check.StackCheck;
import dev.stackc.net.Cidr;
import dev.stackc.source.Rule;
import dev.stackc.source.Span;
import dev.stackc.source.Wording;
import dev.stackc.stack.ResolvedStack;
import dev.stackc.stack.Resource;
import dev.stackc.stack.Term;
import dev.stackc.stack.heat.HeatResource;
import dev.stackc.stack.heat.Implementation;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

public final class HeatFixedAddress implements StackCheck {
    public static final Rule RULE = Rule.error(
                    "heat/fixed-address",
                    "A fixed address that Neutron cannot give: one that is taken twice, is a router's, is the network or broadcast"
                            + " address, lies in no subnet of its network or in a SLAAC one; or a subnet of another network.")
            .wrong("stack.yaml", """
                    heat_template_version: 2018-08-31
                    resources:
                      a: {type: OS::Neutron::Port, properties: {network: private, fixed_ips: [{ip_address: 10.0.0.5}]}}
                      b: {type: OS::Neutron::Port, properties: {network: private, fixed_ips: [{ip_address: 10.0.0.5}]}}
                    """)
            .right("stack.yaml", """
                    heat_template_version: 2018-08-31
                    resources:
                      a: {type: OS::Neutron::Port, properties: {network: private, fixed_ips: [{ip_address: 10.0.0.5}]}}
                      b: {type: OS::Neutron::Port, properties: {network: private, fixed_ips: [{ip_address: 10.0.0.6}]}}
                    """);

    @Override
    public Rule rule() {
        return RULE;
    }

    @Override
    public void check(ResolvedStack stack, CheckContext context) {
        List<Resource> resources = stack.representatives();
        List<NetworkUse> uses = NetworkUse.in(resources);
        boolean anyAddress = false;
        boolean inGroup = false;
        for (NetworkUse use : uses) {
            Resource subnet = use.subnet();
            Resource named = use.namedNetwork();
            Resource actual =
                    subnet == null ? null : NeutronValues.target(subnet.properties(), "network", NeutronValues.NET);
            if (subnet != null && named != null && actual != null && !named.equals(actual)) {
                use.owner()
                        .position()
                        .report(
                                RULE,
                                NeutronValues.place(use.entry(), "subnet"),
                                Wording.quote(subnet.name()) + " is a subnet of " + Wording.quote(actual.name())
                                        + ", not of " + Wording.quote(named.name()));
            }
            anyAddress |= use.address() != null;
            inGroup |= use.address() != null && use.owner().parent() != null;
        }
        if (anyAddress) {
            // Members that are alike ask for the same address.
            checkAddresses(inGroup ? stack.all() : resources, isWhollyKnown(stack, resources));
        }
    }

    /** Whether no part of the stack can add a subnet unseen. */
    private static boolean isWhollyKnown(ResolvedStack stack, List<Resource> resources) {
        for (Resource resource : resources) {
            boolean opaque =
                    resource instanceof HeatResource heat && heat.implementation() instanceof Implementation.Opaque;
            boolean loose = resource.is(NeutronValues.SUBNET)
                    && !(resource.properties().get("network") instanceof Term.Reference);
            if (opaque || loose || resource.is("OS::Heat::Stack")) {
                return false;
            }
        }
        return stack.notExpanded().isEmpty();
    }

    private static void checkAddresses(List<Resource> resources, boolean whollyKnown) {
        Map<Object, List<Resource>> subnets = NetworkUse.subnetsByNetwork(resources);
        Map<List<Object>, String> taken = new HashMap<>();
        for (HeatResource link : NeutronValues.ofType(resources, NeutronValues.INTERFACE)) {
            Resource subnet = NeutronValues.target(link.properties(), "subnet", NeutronValues.SUBNET);
            Object network = subnet == null ? null : NeutronValues.identity(subnet.properties(), "network");
            Cidr gateway = subnet == null ? null : NeutronValues.gateway(subnet.properties());
            if (network != null && gateway != null && link.presence().isCreated()) {
                taken.put(List.of(network, gateway.first()), link.address());
            }
        }
        Set<Span> reported = new HashSet<>();
        for (NetworkUse use : NetworkUse.in(resources)) {
            Cidr address = use.address();
            Object network = use.network();
            if (address == null || network == null) {
                continue;
            }
            Resource subnet = use.subnet();
            List<Resource> candidates = subnet != null ? List.of(subnet) : subnets.getOrDefault(network, List.of());
            String problem = problem(
                    address,
                    candidates,
                    whollyKnown && use.entry().get("subnet") == null && use.namedNetwork() != null);
            if (problem == null && use.owner().presence().isCreated()) {
                String holder = taken.putIfAbsent(
                        List.of(network, address.first()), use.owner().address());
                problem = holder == null ? null : "this address is taken by " + Wording.quote(holder);
            }
            Span place = NeutronValues.place(use.entry(), use.addressKey());
            if (problem != null && reported.add(place)) {
                use.owner().position().report(RULE, place, problem);
            }
        }
    }

    private static @Nullable String problem(Cidr address, List<Resource> subnets, boolean areAll) {
        boolean placed = !areAll || subnets.isEmpty();
        for (Resource subnet : subnets) {
            Cidr range = NeutronValues.network(subnet.properties(), "cidr");
            placed |= range == null || range.contains(address);
            if (range == null || !range.contains(address) || !subnet.presence().isCreated()) {
                continue;
            }
            if (NeutronValues.isEdge(address, range) && range.hasBroadcast()) {
                return "this is the network or the broadcast address of " + Wording.quote(subnet.name());
            }
            if (NeutronValues.configuresItself(subnet.properties())) {
                return Wording.quote(subnet.name()) + " makes its addresses itself, so none can be fixed";
            }
        }
        return placed ? null : "this address lies in no subnet of its network";
    }
}
