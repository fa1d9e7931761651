package dev.stackc.check.heat.network;

import dev.stackc.check.CheckContext;
import dev.stackc.check.StackCheck;
import dev.stackc.source.Rule;
import dev.stackc.source.Span;
import dev.stackc.source.Wording;
import dev.stackc.stack.ResolvedStack;
import dev.stackc.stack.Resource;
import dev.stackc.stack.heat.HeatResource;
import dev.stackc.stack.heat.Position;
import java.util.HashMap;
import java.util.Map;

public final class HeatRouterInterface implements StackCheck {
    public static final Rule RULE = Rule.error(
                    "heat/router-interface",
                    "A router interface that Neutron refuses: on a subnet that has no gateway, or whose gateway another interface has.")
            .wrong("stack.yaml", """
                    heat_template_version: 2018-08-31
                    resources:
                      subnet: {type: OS::Neutron::Subnet, properties: {network: private, cidr: 10.0.0.0/24, gateway_ip: ""}}
                      uplink: {type: OS::Neutron::RouterInterface, properties: {router: edge, subnet: {get_resource: subnet}}}
                    """)
            .right("stack.yaml", """
                    heat_template_version: 2018-08-31
                    resources:
                      subnet: {type: OS::Neutron::Subnet, properties: {network: private, cidr: 10.0.0.0/24, gateway_ip: 10.0.0.1}}
                      uplink: {type: OS::Neutron::RouterInterface, properties: {router: edge, subnet: {get_resource: subnet}}}
                    """);

    @Override
    public Rule rule() {
        return RULE;
    }

    @Override
    public void check(ResolvedStack stack, CheckContext context) {
        Map<Object, Resource> attached = new HashMap<>();
        for (HeatResource link : NeutronValues.ofType(stack.representatives(), NeutronValues.INTERFACE)) {
            Span place = NeutronValues.place(link.properties(), "subnet");
            Resource subnet = NeutronValues.target(link.properties(), "subnet", NeutronValues.SUBNET);
            Object identity = NeutronValues.identity(link.properties(), "subnet");
            Resource earlier =
                    identity == null || !link.presence().isCreated() ? null : attached.putIfAbsent(identity, link);
            // A subnet from a pool is given a gateway all the same.
            if (subnet != null
                    && subnet.properties().get("subnetpool") == null
                    && "".equals(NeutronValues.text(subnet.properties(), "gateway_ip"))) {
                link.position()
                        .report(RULE, place, Wording.quote(subnet.name()) + " has no gateway for a router to take");
            } else if (earlier != null) {
                link.position()
                        .report(
                                Position.Reach.RESOLVED,
                                RULE,
                                place,
                                Wording.quote(earlier.address()) + " has this subnet's gateway already",
                                "attach a second router through a \"port\" of its own");
            }
        }
    }
}
