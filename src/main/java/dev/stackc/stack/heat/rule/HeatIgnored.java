package dev.stackc.stack.heat.rule;

import dev.stackc.source.Rule;

public final class HeatIgnored {
    public static final Rule RULE = Rule.warning(
                    "heat/ignored",
                    "A function that the version takes as plain data, or an unknown key of an output or merge strategy.")
            .wrong("stack.yaml", """
                    heat_template_version: 2015-04-30
                    resources:
                      zones:
                        type: OS::Heat::Value
                        properties:
                          value: {str_split: [",", "a,b"]}
                    """)
            .right("stack.yaml", """
                    heat_template_version: 2015-10-15
                    resources:
                      zones:
                        type: OS::Heat::Value
                        properties:
                          value: {str_split: [",", "a,b"]}
                    """);

    private HeatIgnored() {}
}
