package dev.stackc.stack.heat.rule;

import dev.stackc.source.Rule;

public final class HeatOutsideSubnet {
    public static final Rule RULE = Rule.warning(
                    "heat/outside-subnet", "A gateway, pool, fixed address or VIP outside its subnet.")
            .wrong("stack.yaml", """
                    heat_template_version: 2018-08-31
                    resources:
                      subnet:
                        type: OS::Neutron::Subnet
                        properties:
                          network: private
                          cidr: 10.0.0.0/24
                          gateway_ip: 10.0.1.1
                    """)
            .right("stack.yaml", """
                    heat_template_version: 2018-08-31
                    resources:
                      subnet:
                        type: OS::Neutron::Subnet
                        properties:
                          network: private
                          cidr: 10.0.0.0/24
                          gateway_ip: 10.0.0.1
                    """);

    private HeatOutsideSubnet() {}
}
