package dev.stackc.deploy;

import static org.assertj.core.api.Assertions.assertThat;

import dev.stackc.testing.Run;
import org.junit.jupiter.api.Test;

/** Drift and its repair, with the {@code openstack} client as the meddler and the witness. */
class NeutronLabTest extends Lab {
    @Test
    void driftIsFoundAtItsLineAndRepaired() throws Exception {
        folder().with("stackc.yaml", "stacks: {web: {files: {stack.yaml: stack.j2}, deploy: {name: " + name + "}}}")
                .with("inner.yaml", """
                        heat_template_version: 2018-08-31
                        resources:
                          router: {type: OS::Neutron::Router, properties: {name: %s, external_gateway_info: {network: public}}}
                        """.formatted(name))
                .with("stack.j2", """
                        heat_template_version: 2018-08-31
                        resources:
                          net: {type: OS::Neutron::Net, properties: {name: %1$s}}
                          subnet:
                            type: OS::Neutron::Subnet
                            properties: {network: {get_resource: net}, cidr: 10.1.0.0/24, dns_nameservers: [10.1.0.2], allocation_pools: [{start: 10.1.0.10, end: 10.1.0.90}]}
                          group:
                            type: OS::Neutron::SecurityGroup
                            properties:
                              name: %1$s
                              rules:
                                - {protocol: tcp, port_range_min: 22, port_range_max: 22, remote_ip_prefix: 0.0.0.0/0}
                                - {protocol: udp, port_range_min: 1, port_range_max: 65535, remote_mode: remote_group_id}
                                - {protocol: icmp, ethertype: IPv6}
                          rule: {type: OS::Neutron::SecurityGroupRule, properties: {security_group: {get_resource: group}, protocol: tcp, port_range_min: 80, port_range_max: 80}}
                          port:
                            type: OS::Neutron::Port
                            properties: {name: %1$s, network: {get_resource: net}, fixed_ips: [{subnet: {get_resource: subnet}}], security_groups: [{get_resource: group}]}
                          inner: {type: inner.yaml}
                        """.formatted(name));
        succeeds("deploy web --yes");
        try {
            assertThat(succeeds("drift web")).endsWith("no drift\n").doesNotContain("not inspected");
            witness("openstack", "router", "set", name, "--name", name + "-meddled");
            witness("openstack", "port", "delete", name);
            witness(
                    "openstack",
                    "security",
                    "group",
                    "rule",
                    "create",
                    name,
                    "--dst-port",
                    "3389",
                    "--protocol",
                    "tcp");
            Run drift = run("drift web");
            assertThat(drift.status()).isOne();
            assertThat(drift.out())
                    .contains("~ inner/router", "written at inner.yaml:3", "- port", "tcp 3389-3389 from anywhere")
                    .doesNotContain("~ net", "~ subnet");

            assertThat(succeeds("deploy web --yes --repair")).contains("cannot repair group: rules");
            assertThat(run("drift web").out()).contains("~ group").doesNotContain("inner/router", "- port");
            assertThat(witness("openstack", "router", "show", name, "-f", "value", "-c", "name"))
                    .isEqualTo(name);
            assertThat(succeeds("plan web")).contains("no changes");
        } finally {
            succeeds("delete web --yes");
        }
    }
}
