package dev.stackc.stack.heat.rule;

import dev.stackc.source.Rule;

public final class HeatUnknownType {
    public static final Rule RULE = Rule.error(
                    "heat/unknown-type", "A type that is not in the catalog, the `resource_registry` or `known_types`.")
            .wrong("stack.yaml", """
                    heat_template_version: 2018-08-31
                    resources:
                      net: {type: OS::Neutron::Network}
                    """)
            .right("stack.yaml", """
                    heat_template_version: 2018-08-31
                    resources:
                      net: {type: OS::Neutron::Net}
                    """);

    private HeatUnknownType() {}
}
