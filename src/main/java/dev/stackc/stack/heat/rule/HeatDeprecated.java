package dev.stackc.stack.heat.rule;

import dev.stackc.source.Rule;

public final class HeatDeprecated {
    public static final Rule RULE = Rule.warning(
                    "heat/deprecated",
                    "A deprecated property, a type that now creates nothing, or a key pair without `public_key`.")
            .wrong("stack.yaml", """
                    heat_template_version: 2018-08-31
                    resources:
                      port:
                        type: OS::Neutron::Port
                        properties:
                          network_id: private
                    """)
            .right("stack.yaml", """
                    heat_template_version: 2018-08-31
                    resources:
                      port:
                        type: OS::Neutron::Port
                        properties:
                          network: private
                    """);

    private HeatDeprecated() {}
}
