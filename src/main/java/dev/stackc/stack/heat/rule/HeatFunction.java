package dev.stackc.stack.heat.rule;

import dev.stackc.source.Rule;

public final class HeatFunction {
    public static final Rule RULE = Rule.error("heat/function", "Arguments that a function cannot take.")
            .wrong("stack.yaml", """
                    heat_template_version: 2018-08-31
                    resources:
                      net:
                        type: OS::Neutron::Net
                        properties:
                          name: {list_join: ["-", [net, 1]]}
                    """)
            .right("stack.yaml", """
                    heat_template_version: 2018-08-31
                    resources:
                      net:
                        type: OS::Neutron::Net
                        properties:
                          name: {list_join: ["-", [net, "1"]]}
                    """);

    private HeatFunction() {}
}
