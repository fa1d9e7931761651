package dev.stackc.stacks;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ShippedInventoryTest {
    private ShippedProject project;

    @BeforeEach
    void copyTheProject(@TempDir Path root) throws IOException {
        project = ShippedProject.in(root);
    }

    private String hosts(String target, String variables) {
        project.set(target, variables);
        return project.build(target).read("hosts");
    }

    private static List<String> section(String hosts, String name) {
        return hosts.lines()
                .dropWhile(line -> !line.equals("[" + name + "]"))
                .skip(1)
                .takeWhile(line -> !line.isEmpty())
                .toList();
    }

    private static String openPorts(String hosts, String group) {
        return section(hosts, group + "_hosts:vars").stream()
                .filter(line -> line.matches("\\w+(open_ports|firewall_allow)=.*"))
                .map(line -> line.replaceAll("\\{'service': '[^']*', 'port': '([^']*)'}", "$1"))
                .findFirst()
                .orElse("");
    }

    @Test
    void refusesOutputsOfAnotherShape() {
        project.set("openstack/dev", "etcd_count: 3");

        assertThat(project.folder().diagnostics("build", "openstack-inventory/dev"))
                .singleElement()
                .asString()
                .contains("template/refused vars/openstack/outputs/dev.yaml", "etcd_names", "openstack/dev");
    }

    /** Ansible 2.6 and 2.20 give each of these lines back as the text that the variable holds. */
    @Test
    void jinjaInALabelOrValueStaysText() {
        String hosts = hosts("aws/dev", """
                app_labels: {team: !unsafe "{{ 6 * 7 }}"}
                installer_vars:
                  nested: !unsafe {"{{ key }}": ["{% endraw %}{# a #}", 1, plain]}
                  accents: [é, "it's"]
                  word: "word\\n"
                installer_expressions: {computed: "lookup('env', 'USER')"}
                """);

        assertThat(hosts).contains("'{% raw %}team={{ 6 * 7 }}{% endraw %}'");
        assertThat(section(hosts, "OSEv3:vars"))
                .contains(
                        "nested={'{{ key }}': ['{% raw %}{% end{% endraw %}{% raw %}raw %}{# a #}{% endraw %}', 1, 'plain']}",
                        "accents=[u'é', u\"it's\"]", "word='word\\n'", "computed=\"{{ lookup('env', 'USER') }}\"");
    }

    @Test
    void aMachinesOwnFirewallOpensTheExtraRulesTheRoutersPortsAndKuryrs() {
        String hosts = hosts("openstack-inventory/kuryr", """
                extra_firewall_rules:
                  - {role: common, ports: 6000-6100, protocol: udp, from: [cluster]}
                  - {role: common, protocol: icmp, from: [cluster]}
                  - {role: master, from: [10.20.0.0/16]}
                  - {role: infra, ports: 8080, from: [cluster]}
                routers: [{name: a}, {name: b, ports: {http: 8080, https: 9443, stats: 1937}}]
                """);

        String common = "openshift_node_open_ports=[53/tcp, 53/udp, ";
        assertThat(openPorts(hosts, "app")).isEqualTo(common + "6000-6100/udp]");
        assertThat(openPorts(hosts, "master")).isEqualTo(common + "6000-6100/udp, 1-65535/tcp]");
        assertThat(openPorts(hosts, "infra")).isEqualTo(common + "8080/tcp, 9443/tcp, 1937/tcp, 6000-6100/udp]");
    }

    @Test
    void serversThatAreNoNodesOpenTheirExtraRulesTooAndTheUsersOwnListWins() {
        String hosts = hosts("openstack-inventory/provider", """
                extra_firewall_rules: [{role: common, ports: 9100, from: [cluster]}]
                installer_vars: {openshift_node_open_ports: []}
                """);

        assertThat(openPorts(hosts, "lb"))
                .isEqualTo("r_openshift_loadbalancer_os_firewall_allow=[8443/tcp, 80/tcp, 443/tcp, 9100/tcp]");
        assertThat(openPorts(hosts, "app")).isEmpty();
    }

    @Test
    void newServersAreInTheInstallersGroupsForNewOnesAlone() {
        String hosts = hosts("openstack-inventory/prod", """
                new_nodes: [app-6, master-2.okd-prod.example.com, storage-2]
                new_etcd: [etcd-2]
                """);

        assertThat(section(hosts, "new_nodes:children"))
                .containsExactly("new_master_hosts", "new_app_hosts", "new_storage_hosts");
        assertThat(section(hosts, "new_masters:children")).containsExactly("new_master_hosts");
        assertThat(section(hosts, "new_etcd:children")).containsExactly("joining_etcd_hosts");
        assertThat(section(hosts, "glusterfs:children")).containsExactly("storage_hosts", "new_storage_hosts");
        assertThat(section(hosts, "new_app_hosts"))
                .containsExactly("app-6.okd-prod.example.com ansible_host=192.0.2.145");
        assertThat(section(hosts, "new_app_hosts:vars")).isEqualTo(section(hosts, "app_hosts:vars"));
        assertThat(hosts).containsOnlyOnce("app-6.").containsOnlyOnce("master-2.");
    }

    @Test
    void withoutTheServersOutputsItListsTheirNames() {
        project.folder().with("vars/openstack/outputs/prod.yaml", "api_private_ip: 10.0.0.5\n");
        String hosts = hosts("openstack-inventory/prod", "resolve_heat_outputs: false");

        assertThat(section(hosts, "app_hosts"))
                .map(line -> line.replace(".okd-prod.example.com", ""))
                .startsWith("app-0 ansible_host=app-0", "app-1 ansible_host=app-1", "app-3 ansible_host=app-3")
                .hasSize(6);
        assertThat(project.build("openstack/prod").read("stack.yaml"))
                .doesNotContain("app_names", "[master_servers, public_ip]")
                .contains("master_public_ips");
    }
}
