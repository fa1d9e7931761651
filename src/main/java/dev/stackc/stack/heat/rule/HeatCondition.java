package dev.stackc.stack.heat.rule;

import dev.stackc.source.Rule;

public final class HeatCondition {
    public static final Rule RULE = Rule.error(
                    "heat/condition",
                    "An undefined condition, one that is no boolean, or a function that conditions lack.")
            .wrong("stack.yaml", """
                    heat_template_version: 2018-08-31
                    conditions:
                      prod: true
                    resources:
                      net: {type: OS::Neutron::Net, condition: prd}
                    """)
            .right("stack.yaml", """
                    heat_template_version: 2018-08-31
                    conditions:
                      prod: true
                    resources:
                      net: {type: OS::Neutron::Net, condition: prod}
                    """);

    private HeatCondition() {}
}
