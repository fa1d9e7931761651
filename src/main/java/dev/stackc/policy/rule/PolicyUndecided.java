package dev.stackc.policy.rule;

import dev.stackc.source.Rule;

public final class PolicyUndecided {
    public static final Rule RULE = Rule.warning(
                    "policy/undecided",
                    "Whether a resource keeps a [policy](policies.md) hangs on something that is not known offline: a"
                            + " parameter without a value, an attribute, a secret, or a template that is not at hand.")
            .wrong("stack.yaml", """
                    heat_template_version: 2018-08-31
                    parameters:
                      size: {type: number}
                    resources:
                      data: {type: OS::Cinder::Volume, properties: {size: {get_param: size}}}
                    """)
            .wrong("policy.yaml", """
                    - id: small
                      for: OS::Cinder::Volume
                      require: resource.properties.size <= 100
                    """)
            .right("stack.yaml", """
                    heat_template_version: 2018-08-31
                    parameters:
                      size: {type: number, default: 10}
                    resources:
                      data: {type: OS::Cinder::Volume, properties: {size: {get_param: size}}}
                    """)
            .shownBy("validate stack.yaml --policies policy.yaml");

    private PolicyUndecided() {}
}
