package dev.stackc.stack.heat.rule;

import dev.stackc.source.Rule;

public final class HeatSwitchedOff {
    public static final Rule RULE = Rule.error(
                    "heat/switched-off", "A reference to a resource whose condition is false.")
            .wrong("stack.yaml", """
                    heat_template_version: 2018-08-31
                    resources:
                      net: {type: OS::Neutron::Net, condition: false}
                      port:
                        type: OS::Neutron::Port
                        properties:
                          network: {get_attr: [net, name]}
                    """)
            .right("stack.yaml", """
                    heat_template_version: 2018-08-31
                    resources:
                      net: {type: OS::Neutron::Net, condition: true}
                      port:
                        type: OS::Neutron::Port
                        properties:
                          network: {get_attr: [net, name]}
                    """);

    private HeatSwitchedOff() {}
}
