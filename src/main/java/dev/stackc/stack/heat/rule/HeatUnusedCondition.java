package dev.stackc.stack.heat.rule;

import dev.stackc.source.Rule;

public final class HeatUnusedCondition {
    public static final Rule RULE = Rule.warning("heat/unused-condition", "A condition that nothing names.")
            .wrong("stack.yaml", """
                    heat_template_version: 2018-08-31
                    conditions:
                      prod: true
                    resources:
                      net: {type: OS::Neutron::Net}
                    """)
            .right("stack.yaml", """
                    heat_template_version: 2018-08-31
                    conditions:
                      prod: true
                    resources:
                      net: {type: OS::Neutron::Net, condition: prod}
                    """);

    private HeatUnusedCondition() {}
}
