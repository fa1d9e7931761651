package dev.stackc.stack.heat.rule;

import dev.stackc.source.Rule;

public final class HeatVersion {
    public static final Rule RULE = Rule.error(
                    "heat/version", "A missing or unknown version, or a key or function that the version refuses.")
            .wrong("stack.yaml", """
                    heat_template_version: 2018-08-30
                    resources:
                      net: {type: OS::Neutron::Net}
                    """)
            .right("stack.yaml", """
                    heat_template_version: 2018-08-31
                    resources:
                      net: {type: OS::Neutron::Net}
                    """);

    private HeatVersion() {}
}
