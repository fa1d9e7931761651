package dev.stackc.stack.heat.rule;

import dev.stackc.source.Rule;

public final class HeatParameter {
    public static final Rule RULE = Rule.error(
                    "heat/parameter",
                    "A faulty parameter or constraint, or a default or environment value that breaks one.")
            .wrong("stack.yaml", """
                    heat_template_version: 2018-08-31
                    parameters:
                      size: {type: number, default: many}
                    resources:
                      data:
                        type: OS::Cinder::Volume
                        properties:
                          size: {get_param: size}
                    """)
            .right("stack.yaml", """
                    heat_template_version: 2018-08-31
                    parameters:
                      size: {type: number, default: 10}
                    resources:
                      data:
                        type: OS::Cinder::Volume
                        properties:
                          size: {get_param: size}
                    """);

    private HeatParameter() {}
}
