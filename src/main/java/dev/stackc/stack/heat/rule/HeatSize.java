package dev.stackc.stack.heat.rule;

import dev.stackc.source.Rule;

public final class HeatSize {
    public static final Rule RULE = Rule.warning(
                    "heat/size", "More than Heat's default 1,000 resources, 512 KiB or five levels of nesting.")
            .wrong("stackc.yaml", """
                    stacks:
                      web:
                        files: {stack.yaml: stack.yaml.j2}
                    """)
            .wrong("stack.yaml.j2", """
                    heat_template_version: 2018-08-31
                    resources:
                    {% for n in range(1200) %}
                      net{{ n }}: {type: OS::Neutron::Net}
                    {% endfor %}
                    """)
            .right("stack.yaml.j2", """
                    heat_template_version: 2018-08-31
                    resources:
                    {% for n in range(12) %}
                      net{{ n }}: {type: OS::Neutron::Net}
                    {% endfor %}
                    """);

    private HeatSize() {}
}
