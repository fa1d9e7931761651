package dev.stackc.stack.heat.rule;

import dev.stackc.source.Rule;

public final class HeatUnknownParameter {
    public static final Rule RULE = Rule.error(
                    "heat/unknown-parameter", "`get_param`, a parameter group or an environment names no parameter.")
            .wrong("stack.yaml", """
                    heat_template_version: 2018-08-31
                    parameters:
                      name: {type: string}
                    resources:
                      net:
                        type: OS::Neutron::Net
                        properties:
                          name: {get_param: nmae}
                    """)
            .right("stack.yaml", """
                    heat_template_version: 2018-08-31
                    parameters:
                      name: {type: string}
                    resources:
                      net:
                        type: OS::Neutron::Net
                        properties:
                          name: {get_param: name}
                    """);

    private HeatUnknownParameter() {}
}
