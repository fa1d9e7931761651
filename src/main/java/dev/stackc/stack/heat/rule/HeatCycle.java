package dev.stackc.stack.heat.rule;

import dev.stackc.source.Rule;

public final class HeatCycle {
    public static final Rule RULE = Rule.error(
                    "heat/cycle", "Resources, conditions or nested templates that depend on themselves.")
            .wrong("stack.yaml", """
                    heat_template_version: 2018-08-31
                    resources:
                      a: {type: OS::Neutron::Net, depends_on: b}
                      b: {type: OS::Neutron::Net, depends_on: a}
                    """)
            .right("stack.yaml", """
                    heat_template_version: 2018-08-31
                    resources:
                      a: {type: OS::Neutron::Net}
                      b: {type: OS::Neutron::Net, depends_on: a}
                    """);

    private HeatCycle() {}
}
