package dev.stackc.stack.heat.rule;

import dev.stackc.source.Rule;

public final class HeatUnknownResource {
    public static final Rule RULE = Rule.error(
                    "heat/unknown-resource", "`get_resource`, `get_attr` or `depends_on` names no resource.")
            .wrong("stack.yaml", """
                    heat_template_version: 2018-08-31
                    resources:
                      net: {type: OS::Neutron::Net}
                      port:
                        type: OS::Neutron::Port
                        properties:
                          network: {get_resource: network}
                    """)
            .right("stack.yaml", """
                    heat_template_version: 2018-08-31
                    resources:
                      net: {type: OS::Neutron::Net}
                      port:
                        type: OS::Neutron::Port
                        properties:
                          network: {get_resource: net}
                    """);

    private HeatUnknownResource() {}
}
