package dev.stackc.stack.heat.rule;

import dev.stackc.source.Rule;

public final class HeatUnchecked {
    public static final Rule RULE = Rule.warning("heat/unchecked", "A Heat template in CloudFormation's syntax.")
            .wrong("stack.yaml", """
                    HeatTemplateFormatVersion: "2012-12-12"
                    Resources:
                      net: {Type: OS::Neutron::Net}
                    """)
            .right("stack.yaml", """
                    heat_template_version: 2018-08-31
                    resources:
                      net: {type: OS::Neutron::Net}
                    """)
            .shownBy("validate stack.yaml --kind heat");

    private HeatUnchecked() {}
}
