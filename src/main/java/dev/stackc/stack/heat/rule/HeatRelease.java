package dev.stackc.stack.heat.rule;

import dev.stackc.source.Rule;

public final class HeatRelease {
    public static final Rule RULE = Rule.error(
                    "heat/release",
                    "A version newer than `heat_release` or `--heat-release`, which take a name or a number such as `2024.1`.")
            .wrong("stack.yaml", """
                    heat_template_version: 2018-08-31
                    resources:
                      net: {type: OS::Neutron::Net}
                    """)
            .right("stack.yaml", """
                    heat_template_version: 2018-03-02
                    resources:
                      net: {type: OS::Neutron::Net}
                    """)
            .shownBy("validate stack.yaml --heat-release queens");

    private HeatRelease() {}
}
