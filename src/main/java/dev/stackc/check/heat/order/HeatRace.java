package dev.stackc.check.heat.order;

import dev.stackc.check.CheckContext;
import dev.stackc.check.StackCheck;
import dev.stackc.source.Rule;
import dev.stackc.stack.ResolvedStack;

public final class HeatRace implements StackCheck {
    public static final Rule RULE = Rule.warning(
                    "heat/race",
                    "A resource that Heat may create before one that it needs, so that the creation fails now and then: a floating"
                            + " IP before its router interface, a port or server of a group or nested template before its"
                            + " subnet, or a resource that gives another's `name` in place of `get_resource`.")
            .wrong("stack.yaml", """
                    heat_template_version: 2018-08-31
                    resources:
                      net: {type: OS::Neutron::Net}
                      subnet: {type: OS::Neutron::Subnet, properties: {network: {get_resource: net}, cidr: 10.0.0.0/24}}
                      ports:
                        type: OS::Heat::ResourceGroup
                        properties:
                          resource_def: {type: OS::Neutron::Port, properties: {network: {get_resource: net}}}
                    """)
            .right("stack.yaml", """
                    heat_template_version: 2018-08-31
                    resources:
                      net: {type: OS::Neutron::Net}
                      subnet: {type: OS::Neutron::Subnet, properties: {network: {get_resource: net}, cidr: 10.0.0.0/24}}
                      ports:
                        type: OS::Heat::ResourceGroup
                        depends_on: subnet
                        properties:
                          resource_def: {type: OS::Neutron::Port, properties: {network: {get_resource: net}}}
                    """);

    @Override
    public Rule rule() {
        return RULE;
    }

    @Override
    public void check(ResolvedStack stack, CheckContext context) {
        new Races(stack.representatives(), new CreationOrder(context.budget()), RULE).report();
    }
}
