package dev.stackc.stack.heat.rule;

import dev.stackc.source.Rule;

public final class HeatNullList {
    public static final Rule RULE = Rule.warning("heat/null-list", "A null where a list was meant.")
            .wrong("stack.yaml", """
                    heat_template_version: 2018-08-31
                    resources:
                      subnet:
                        type: OS::Neutron::Subnet
                        properties:
                          network: private
                          cidr: 10.0.0.0/24
                          dns_nameservers:
                    """)
            .right("stack.yaml", """
                    heat_template_version: 2018-08-31
                    resources:
                      subnet:
                        type: OS::Neutron::Subnet
                        properties:
                          network: private
                          cidr: 10.0.0.0/24
                          dns_nameservers: []
                    """);

    private HeatNullList() {}
}
