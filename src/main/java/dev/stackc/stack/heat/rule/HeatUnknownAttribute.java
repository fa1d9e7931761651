package dev.stackc.stack.heat.rule;

import dev.stackc.source.Rule;

public final class HeatUnknownAttribute {
    public static final Rule RULE = Rule.error(
                    "heat/unknown-attribute",
                    "`get_attr` names no attribute of the type or of a group's members, or no output of a nested template.")
            .wrong("stack.yaml", """
                    heat_template_version: 2018-08-31
                    resources:
                      net: {type: OS::Neutron::Net}
                    outputs:
                      subnets: {value: {get_attr: [net, subnet]}}
                    """)
            .right("stack.yaml", """
                    heat_template_version: 2018-08-31
                    resources:
                      net: {type: OS::Neutron::Net}
                    outputs:
                      subnets: {value: {get_attr: [net, subnets]}}
                    """);

    private HeatUnknownAttribute() {}
}
