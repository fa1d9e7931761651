package dev.stackc.stack.heat.rule;

import dev.stackc.source.Rule;

public final class HeatMissingProperty {
    public static final Rule RULE = Rule.error(
                    "heat/missing-property", "A required property or nested parameter is left out.")
            .wrong("stack.yaml", """
                    heat_template_version: 2018-08-31
                    resources:
                      port:
                        type: OS::Neutron::Port
                        properties:
                          name: web
                    """)
            .right("stack.yaml", """
                    heat_template_version: 2018-08-31
                    resources:
                      port:
                        type: OS::Neutron::Port
                        properties:
                          name: web
                          network: private
                    """);

    private HeatMissingProperty() {}
}
