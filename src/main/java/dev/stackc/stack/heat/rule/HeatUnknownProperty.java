package dev.stackc.stack.heat.rule;

import dev.stackc.source.Rule;

public final class HeatUnknownProperty {
    public static final Rule RULE = Rule.error(
                    "heat/unknown-property",
                    "A property that the type lacks, or a parameter that the nested template lacks.")
            .wrong("stack.yaml", """
                    heat_template_version: 2018-08-31
                    resources:
                      net:
                        type: OS::Neutron::Net
                        properties:
                          nmae: private
                    """)
            .right("stack.yaml", """
                    heat_template_version: 2018-08-31
                    resources:
                      net:
                        type: OS::Neutron::Net
                        properties:
                          name: private
                    """);

    private HeatUnknownProperty() {}
}
