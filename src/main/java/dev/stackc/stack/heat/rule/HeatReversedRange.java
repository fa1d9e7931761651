package dev.stackc.stack.heat.rule;

import dev.stackc.source.Rule;

public final class HeatReversedRange {
    public static final Rule RULE = Rule.warning(
                    "heat/reversed-range", "A port range or allocation pool that ends before it starts.")
            .wrong("stack.yaml", """
                    heat_template_version: 2018-08-31
                    resources:
                      subnet:
                        type: OS::Neutron::Subnet
                        properties:
                          network: private
                          cidr: 10.0.0.0/24
                          allocation_pools: [{start: 10.0.0.90, end: 10.0.0.10}]
                    """)
            .right("stack.yaml", """
                    heat_template_version: 2018-08-31
                    resources:
                      subnet:
                        type: OS::Neutron::Subnet
                        properties:
                          network: private
                          cidr: 10.0.0.0/24
                          allocation_pools: [{start: 10.0.0.90, end: 10.0.0.99}]
                    """);

    private HeatReversedRange() {}
}
