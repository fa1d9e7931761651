package dev.stackc.stack.heat.rule;

import dev.stackc.source.Rule;

public final class HeatUnusedSecurityGroup {
    public static final Rule RULE = Rule.warning(
                    "heat/unused-security-group", "A security group that nothing but its own rules names.")
            .wrong("stack.yaml", """
                    heat_template_version: 2018-08-31
                    resources:
                      web: {type: OS::Neutron::SecurityGroup}
                      port:
                        type: OS::Neutron::Port
                        properties:
                          network: private
                    """)
            .right("stack.yaml", """
                    heat_template_version: 2018-08-31
                    resources:
                      web: {type: OS::Neutron::SecurityGroup}
                      port:
                        type: OS::Neutron::Port
                        properties:
                          network: private
                          security_groups: [{get_resource: web}]
                    """);

    private HeatUnusedSecurityGroup() {}
}
