package dev.stackc.policy.rule;

import dev.stackc.source.Rule;

public final class PolicyInvalid {
    public static final Rule RULE = Rule.error(
                    "policy/invalid",
                    "A [policy](policies.md) does not parse, names no known type, or fails while it judges a resource.")
            .fixed()
            .wrong("stack.yaml", """
                    heat_template_version: 2018-08-31
                    resources:
                      data: {type: OS::Cinder::Volume, properties: {size: 10}}
                    """)
            .wrong("policy.yaml", """
                    - id: small
                      for: OS::Cinder::Volumes
                      require: resource.properties.size <= 100
                    """)
            .right("policy.yaml", """
                    - id: small
                      for: OS::Cinder::Volume
                      require: resource.properties.size <= 100
                    """)
            .shownBy("validate stack.yaml --policies policy.yaml");

    private PolicyInvalid() {}
}
