package dev.stackc.stack.heat.rule;

import dev.stackc.source.Rule;

public final class HeatEnvironmentForm {
    public static final Rule RULE = Rule.error(
                    "heat/environment",
                    "An unknown or null section, a wrong hook or a faulty registry entry in an environment.")
            .wrong("env.yaml", """
                    resource_registry: {}
                    parameter_default:
                      size: 10
                    """)
            .right("env.yaml", """
                    resource_registry: {}
                    parameter_defaults:
                      size: 10
                    """);

    private HeatEnvironmentForm() {}
}
