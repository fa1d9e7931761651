package dev.stackc.stack.heat.rule;

import dev.stackc.source.Rule;

public final class HeatUnusedParameter {
    public static final Rule RULE = Rule.warning(
                    "heat/unused-parameter",
                    "A parameter that nothing reads, where stackc sees the whole deployment, as under `deploy:`.")
            .wrong("stackc.yaml", """
                    stacks:
                      web:
                        files: {stack.yaml: stack.yaml}
                        deploy: {name: web}
                    """)
            .wrong("stack.yaml", """
                    heat_template_version: 2018-08-31
                    parameters:
                      size: {type: number, default: 20}
                    resources:
                      data:
                        type: OS::Cinder::Volume
                        properties:
                          size: 10
                    """)
            .right("stack.yaml", """
                    heat_template_version: 2018-08-31
                    parameters:
                      size: {type: number, default: 20}
                    resources:
                      data:
                        type: OS::Cinder::Volume
                        properties:
                          size: {get_param: size}
                    """);

    private HeatUnusedParameter() {}
}
