package dev.stackc.stack.heat.rule;

import dev.stackc.source.Rule;

public final class HeatStructure {
    public static final Rule RULE = Rule.error(
                    "heat/structure",
                    "An unknown section or key, a missing `type` or `value`, a wrong `deletion_policy`, a resource named as a parameter.")
            .wrong("stack.yaml", """
                    heat_template_version: 2018-08-31
                    resource:
                      net: {type: OS::Neutron::Net}
                    """)
            .right("stack.yaml", """
                    heat_template_version: 2018-08-31
                    resources:
                      net: {type: OS::Neutron::Net}
                    """);

    private HeatStructure() {}
}
