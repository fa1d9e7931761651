package dev.stackc.stack.heat.rule;

import dev.stackc.source.Rule;

public final class HeatPropertyCombination {
    public static final Rule RULE = Rule.error(
                    "heat/property-combination", "Properties that exclude or contradict each other.")
            .wrong("stack.yaml", """
                    heat_template_version: 2018-08-31
                    resources:
                      uplink:
                        type: OS::Neutron::RouterInterface
                        properties:
                          router: edge
                          subnet: private
                          port: gateway
                    """)
            .right("stack.yaml", """
                    heat_template_version: 2018-08-31
                    resources:
                      uplink:
                        type: OS::Neutron::RouterInterface
                        properties:
                          router: edge
                          subnet: private
                    """);

    private HeatPropertyCombination() {}
}
