package dev.stackc.check.heat.order;

import dev.stackc.check.heat.network.NetworkUse;
import dev.stackc.check.heat.network.NeutronValues;
import dev.stackc.source.Rule;
import dev.stackc.source.Wording;
import dev.stackc.stack.Resource;
import dev.stackc.stack.Term;
import dev.stackc.stack.heat.HeatResource;
import dev.stackc.stack.heat.Implementation;
import dev.stackc.stack.heat.Position;
import dev.stackc.stack.heat.catalog.Constraint;
import dev.stackc.stack.heat.catalog.PropertySchema;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/** Finds what a stack's resources need of each other without saying so. */
final class Races {
    private static final List<String> FLOATING =
            List.of("OS::Neutron::FloatingIP", "OS::Neutron::FloatingIPAssociation");

    /** The custom constraints by which Heat looks a name up, and the types that bear such names. */
    private static final Map<String, String> NAMED = Map.of(
            "neutron.network",
            NeutronValues.NET,
            "neutron.subnet",
            NeutronValues.SUBNET,
            "neutron.port",
            NeutronValues.PORT,
            "neutron.router",
            "OS::Neutron::Router",
            "neutron.security_group",
            "OS::Neutron::SecurityGroup",
            "nova.keypair",
            "OS::Nova::KeyPair");

    private final List<Resource> resources;
    private final CreationOrder order;
    private final Rule rule;
    private final Map<Object, List<Resource>> subnets;
    private final Map<Object, List<Resource>> interfaces = new HashMap<>();
    private final Map<String, Resource> byName = new HashMap<>();

    Races(List<Resource> resources, CreationOrder order, Rule rule) {
        this.resources = resources;
        this.order = order;
        this.rule = rule;
        this.subnets = NetworkUse.subnetsByNetwork(resources);
        for (Resource resource : resources) {
            Object subnet = resource.is(NeutronValues.INTERFACE)
                    ? NeutronValues.identity(resource.properties(), "subnet")
                    : null;
            if (subnet != null) {
                interfaces.putIfAbsent(subnet, new ArrayList<>());
                interfaces.get(subnet).add(resource);
            }
            String name =
                    NAMED.containsValue(resource.type()) ? NeutronValues.text(resource.properties(), "name") : null;
            if (name != null && !name.isEmpty()) {
                byName.put(resource.type() + " " + name, resource);
            }
        }
    }

    void report() {
        for (NetworkUse use : NetworkUse.in(resources)) {
            Resource network = use.namedNetwork();
            if (network != null && use.takesAnySubnet() && use.owner().parent() != null) {
                needsOneOf(
                        use.owner(),
                        subnets.getOrDefault(network, List.of()),
                        "the subnet",
                        "the network has no addresses until then");
            }
        }
        for (String type : interfaces.isEmpty() ? List.<String>of() : FLOATING) {
            for (HeatResource floating : NeutronValues.ofType(resources, type)) {
                checkFloating(floating);
            }
        }
        for (Resource resource : byName.isEmpty() ? List.<Resource>of() : resources) {
            if (resource instanceof HeatResource heat
                    && heat.implementation() instanceof Implementation.Builtin builtin) {
                checkNames(heat, builtin.type().properties(), heat.properties());
            }
        }
    }

    private void checkFloating(HeatResource floating) {
        Term port = floating.properties().get("port_id");
        Set<Resource> holders = port == null ? Set.of() : port.awaited();
        if (holders.size() != 1 || !(holders.iterator().next() instanceof HeatResource holder)) {
            return;
        }
        List<Resource> needed = new ArrayList<>();
        for (Object subnet : subnetsOf(holder)) {
            needed.addAll(interfaces.getOrDefault(subnet, List.of()));
        }
        for (Resource link : needed) {
            if (isOrderedByHeat(floating, (HeatResource) link)) {
                return;
            }
        }
        needsOneOf(
                floating,
                needed,
                "the router interface",
                "Neutron refuses a floating IP for a port that no router reaches");
    }

    /** The subnets on which a port or a server may have its address. A load balancer is too slow to lose a race. */
    private List<Object> subnetsOf(HeatResource holder) {
        List<Object> found = new ArrayList<>();
        List<Resource> users = new ArrayList<>(List.of(holder));
        for (Term entry : NeutronValues.items(holder.properties(), "networks")) {
            Resource port = NeutronValues.target(entry, "port", NeutronValues.PORT);
            if (port != null) {
                users.add(port);
            }
        }
        for (NetworkUse use : NetworkUse.in(users)) {
            Object named = NeutronValues.identity(use.entry(), "subnet");
            Object network = use.network();
            if (named != null) {
                found.add(named);
            } else if (network != null && use.takesAnySubnet()) {
                found.addAll(subnets.getOrDefault(network, List.of()));
            }
        }
        return found;
    }

    /** Heat adds the dependency where all three stand in one template, and the port names the interface's subnet. */
    private static boolean isOrderedByHeat(HeatResource floating, HeatResource link) {
        if (!floating.stack().equals(link.stack()) || !Objects.equals(floating.parent(), link.parent())) {
            return false;
        }
        for (Resource awaited : floating.dependencies().keySet()) {
            for (Term entry : awaited.is(NeutronValues.PORT)
                    ? NeutronValues.items(awaited.properties(), "fixed_ips")
                    : List.<Term>of()) {
                if (Objects.equals(
                        NeutronValues.identity(entry, "subnet"), NeutronValues.identity(link.properties(), "subnet"))) {
                    return true;
                }
            }
        }
        return false;
    }

    private void needsOneOf(HeatResource resource, List<Resource> needed, String what, String reason) {
        CreationOrder.Siblings first = null;
        for (Resource each : needed) {
            CreationOrder.Siblings gap = order.gap(resource, each);
            if (gap == null) {
                return;
            }
            first = first == null ? gap : first;
        }
        if (first != null) {
            String message = Wording.quote(first.later().name()) + " may be created before " + what + " "
                    + Wording.quote(needed.get(0).address());
            first.later()
                    .position()
                    .report(
                            Position.Reach.RESOLVED,
                            rule,
                            first.later().span(),
                            message,
                            reason + "; add \"depends_on: " + first.earlier().name() + "\"");
        }
    }

    private void checkNames(HeatResource user, PropertySchema schema, Term value) {
        String name = value instanceof Term.Scalar && !value.isSensitive() ? value.text() : null;
        Resource bearer = name == null ? null : byName.get(namedType(schema) + " " + name);
        if (bearer != null && order.gap(user, bearer) != null) {
            user.position()
                    .report(
                            Position.Reach.RESOLVED,
                            rule,
                            value.span(),
                            "this is the name of " + Wording.quote(bearer.address()) + ", which may not exist yet",
                            "a name makes no dependency; use get_resource");
        }
        for (Term item : value.items()) {
            checkNames(user, schema.children().getOrDefault(PropertySchema.ITEM, schema), item);
        }
        for (Map.Entry<String, Term.Field> field : value.fields().entrySet()) {
            PropertySchema inner = schema.children().get(field.getKey());
            if (inner != null) {
                checkNames(user, inner, field.getValue().value());
            }
        }
    }

    private static String namedType(PropertySchema schema) {
        for (Constraint constraint : schema.constraints()) {
            if (constraint instanceof Constraint.Named named && NAMED.containsKey(named.name())) {
                return NAMED.get(named.name());
            }
        }
        return schema.name().equals("security_groups") ? "OS::Neutron::SecurityGroup" : "";
    }
}
