package dev.stackc.stack.heat.rule;

import dev.stackc.source.Rule;

public final class HeatDormant {
    public static final Rule RULE = Rule.warning(
                    "heat/dormant",
                    "A fault that Heat does not reach yet: under a condition that is false or that an unknown parameter decides, in a branch of `if` not taken, in an empty group, or an unknown `custom_constraint` without a default.")
            .wrong("stack.yaml", """
                    heat_template_version: 2018-08-31
                    resources:
                      net:
                        type: OS::Neutron::Net
                        condition: false
                        properties:
                          name: {get_param: name}
                    """)
            .right("stack.yaml", """
                    heat_template_version: 2018-08-31
                    parameters:
                      name: {type: string}
                    resources:
                      net:
                        type: OS::Neutron::Net
                        condition: false
                        properties:
                          name: {get_param: name}
                    """);

    private HeatDormant() {}
}
