package dev.stackc.stack.heat.rule;

import dev.stackc.source.Rule;

public final class HeatFailingOutput {
    public static final Rule RULE = Rule.warning(
                    "heat/failing-output",
                    "A fault in an output that Heat accepts; the stack is created and the output has no value.")
            .wrong("stack.yaml", """
                    heat_template_version: 2018-08-31
                    resources:
                      net: {type: OS::Neutron::Net}
                    outputs:
                      id: {value: {get_resource: network}}
                    """)
            .right("stack.yaml", """
                    heat_template_version: 2018-08-31
                    resources:
                      net: {type: OS::Neutron::Net}
                    outputs:
                      id: {value: {get_resource: net}}
                    """);

    private HeatFailingOutput() {}
}
