package dev.stackc.stack.heat.rule;

import dev.stackc.source.Rule;

public final class HeatPropertyType {
    public static final Rule RULE = Rule.error(
                    "heat/property-type", "A value that Heat cannot convert to the property's type.")
            .wrong("stack.yaml", """
                    heat_template_version: 2018-08-31
                    resources:
                      port:
                        type: OS::Neutron::Port
                        properties:
                          network: private
                          security_groups: web
                    """)
            .right("stack.yaml", """
                    heat_template_version: 2018-08-31
                    resources:
                      port:
                        type: OS::Neutron::Port
                        properties:
                          network: private
                          security_groups: [web]
                    """);

    private HeatPropertyType() {}
}
