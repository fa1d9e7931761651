package dev.stackc.stack.heat.rule;

import dev.stackc.source.Rule;

public final class HeatOverlappingSubnets {
    public static final Rule RULE = Rule.warning("heat/overlapping-subnets", "Subnets that overlap on one router.")
            .wrong("stack.yaml", """
                    heat_template_version: 2018-08-31
                    resources:
                      a: {type: OS::Neutron::Subnet, properties: {network: front, cidr: 10.0.0.0/16}}
                      b: {type: OS::Neutron::Subnet, properties: {network: back, cidr: 10.0.1.0/24}}
                      to_a: {type: OS::Neutron::RouterInterface, properties: {router: edge, subnet: {get_resource: a}}}
                      to_b: {type: OS::Neutron::RouterInterface, properties: {router: edge, subnet: {get_resource: b}}}
                    """)
            .right("stack.yaml", """
                    heat_template_version: 2018-08-31
                    resources:
                      a: {type: OS::Neutron::Subnet, properties: {network: front, cidr: 10.0.0.0/24}}
                      b: {type: OS::Neutron::Subnet, properties: {network: back, cidr: 10.0.1.0/24}}
                      to_a: {type: OS::Neutron::RouterInterface, properties: {router: edge, subnet: {get_resource: a}}}
                      to_b: {type: OS::Neutron::RouterInterface, properties: {router: edge, subnet: {get_resource: b}}}
                    """);

    private HeatOverlappingSubnets() {}
}
