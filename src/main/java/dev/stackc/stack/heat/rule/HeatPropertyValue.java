package dev.stackc.stack.heat.rule;

import dev.stackc.source.Rule;

public final class HeatPropertyValue {
    public static final Rule RULE = Rule.error(
                    "heat/property-value",
                    "A value outside its range, length, pattern or allowed values, or that is no address, network, MAC address or DNS name.")
            .wrong("stack.yaml", """
                    heat_template_version: 2018-08-31
                    resources:
                      subnet:
                        type: OS::Neutron::Subnet
                        properties:
                          network: private
                          cidr: 10.0.0.0/33
                    """)
            .right("stack.yaml", """
                    heat_template_version: 2018-08-31
                    resources:
                      subnet:
                        type: OS::Neutron::Subnet
                        properties:
                          network: private
                          cidr: 10.0.0.0/24
                    """);

    private HeatPropertyValue() {}
}
