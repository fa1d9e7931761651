package dev.stackc.stacks;

import static dev.stackc.stacks.ShippedProject.at;
import static dev.stackc.stacks.ShippedProject.finish;
import static dev.stackc.stacks.ShippedProject.text;
import static dev.stackc.stacks.ShippedProject.texts;
import static dev.stackc.stacks.ShippedProject.yaml;
import static org.assertj.core.api.Assertions.assertThat;

import dev.stackc.document.MapNode;
import dev.stackc.document.Node;
import dev.stackc.testing.Folder;
import dev.stackc.testing.Run;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ShippedStacksTest {
    private static final String AWKWARD = "r&d: #1 \"it's\" {x} é";
    private static final String AWKWARD_YAML = "'" + AWKWARD.replace("'", "''") + "'";

    @TempDir
    Path root;

    @Test
    void matchTheirGoldenFiles() {
        Run run = Run.in(Path.of("").toAbsolutePath(), "check", "--strict");

        assertThat(run.status()).as(run.out() + run.err()).isZero();
    }

    @ParameterizedTest
    @ValueSource(strings = {"openstack", "aws"})
    void everyVariableIsDescribedAndDocumented(String cloud) throws IOException {
        Folder project = new Folder(Path.of(""));
        String pages = project.read("docs/okd.md") + project.read("docs/" + cloud + ".md");
        List<String> described = new ArrayList<>();
        for (String schema : List.of("vars/schema.yaml", "vars/" + cloud + "/schema.yaml")) {
            for (MapNode.Entry variable :
                    at(yaml(project.read(schema)), "properties").entries()) {
                assertThat(text(variable.value(), "description")).isNotBlank();
                described.add(variable.name());
            }
        }
        for (String file : List.of("vars/cluster.yaml", "vars/" + cloud + "/defaults.yaml")) {
            for (MapNode.Entry variable : yaml(project.read(file)).entries()) {
                assertThat(described).contains(variable.name());
                assertThat(pages).contains("`" + variable.name() + "`");
            }
        }
    }

    @Test
    void labelsAndNamesReachHeatUnchanged() throws IOException {
        ShippedProject project = ShippedProject.in(root);
        project.set(
                "openstack/dev",
                "app_labels: {X: X}\nimage: X\nkey_name: X\nexternal_network: X".replace("X", AWKWARD_YAML));
        Folder out = project.build("openstack/dev");

        Node server = at(
                yaml(out.read("stack.yaml")), "resources", "app_servers", "properties", "resource_def", "properties");
        assertThat(List.of(
                        text(server, "labels", AWKWARD),
                        text(server, "image"),
                        text(server, "floating_network"),
                        text(yaml(out.read("server.yaml")), "resources", "server", "properties", "key_name")))
                .containsOnly(AWKWARD);
    }

    @Test
    void labelsReachTheProvisionersInventoryAndTheRouterUnchanged() throws IOException {
        ShippedProject project = ShippedProject.in(root);
        project.set(
                "aws/dev",
                "app_labels: {team: X}\nrouters: [{name: a, selector: {team: X}}]".replace("X", AWKWARD_YAML));
        Folder out = project.build("aws/dev");

        String userData = text(
                yaml(out.read("stack.yaml")),
                "Resources",
                "ProvisionerLaunchTemplate",
                "Properties",
                "LaunchTemplateData",
                "UserData",
                "Fn::Base64");
        assertThat(userData).isEqualTo(out.read("provisioner-user-data"));
        assertThat(at(yaml(userData), "write_files").items())
                .map(file -> text(file, "content"))
                .contains(out.read("hosts"), out.read("ec2.ini"), out.read("provision.sh"));
        assertThat(out.read("hosts")).contains("'team=r&d: #1 \"it\\'s\" {x} é'");
        String routers = out.read("routers.yaml");
        Node deployment = yaml(routers.substring(routers.lastIndexOf("\n---\n")));
        assertThat(text(deployment, "spec", "template", "spec", "nodeSelector", "team"))
                .isEqualTo(AWKWARD);
    }

    @Test
    void anEndpointMovesOffARemovedMember() throws IOException {
        ShippedProject project = ShippedProject.in(root);
        project.set("openstack/dev", "infra_options: {remove: [infra-1.okd-dev.example.com, infra-0]}");
        Node stack = yaml(project.build("openstack/dev").read("stack.yaml"));

        assertThat(text(stack, "resources", "infra_servers", "properties", "removal_policies"))
                .isEqualTo("[{'resource_list': ['1', '0']}]");
        assertThat(text(stack, "outputs", "router_public_ip", "value", "get_attr"))
                .isEqualTo("['infra_servers', 'resource.2.public_ip']");
    }

    @ParameterizedTest
    @ValueSource(strings = {"openstack/dev", "aws/dev"})
    void buildWithEverythingOptionalLeftOut(String target) throws IOException {
        ShippedProject project = ShippedProject.in(root);
        project.set(target, "app_count: 0\nvolume_size: 0\napi_from: []\nfirewall_rules: []\nrouter_edits: []");

        assertThat(project.build(target).read("stack.yaml")).doesNotContain("app_servers", "AppGroup", "VolumeSize: 0");
    }

    @Test
    void kuryrSplitsTheServiceNetwork() throws IOException {
        ShippedProject project = ShippedProject.in(root);
        project.set("openstack/kuryr", "service_cidr: 172.20.4.0/22");
        Node resources = at(yaml(project.build("openstack/kuryr").read("stack.yaml")), "resources");

        assertThat(text(resources, "api_lb", "properties", "vip_address")).isEqualTo("172.20.4.1");
        assertThat(text(resources, "service_subnet", "properties", "gateway_ip"))
                .isEqualTo("172.20.7.254");
        assertThat(text(resources, "service_subnet", "properties", "allocation_pools"))
                .isEqualTo("[{'start': '172.20.6.1', 'end': '172.20.7.253'}]");
        assertThat(project.build("openstack-inventory/kuryr").read("hosts"))
                .containsPattern("openshift_portal_net='?172.20.4.0/23");
    }

    @ParameterizedTest
    @ValueSource(strings = {"vars/schema.yaml", "vars/openstack/schema.yaml", "vars/aws/schema.yaml"})
    void noPatternLetsALineBreakFollow(String schema) {
        assertThat(new Folder(Path.of("")).read(schema)).doesNotContainPattern("(?m)pattern: .*\\$(\"|$)");
    }

    @Test
    void aGroupKeepsItsRemovedMembersUnderAnotherPrefix() throws IOException {
        ShippedProject project = ShippedProject.in(root);
        project.set("openstack/dev", """
                cluster_name: okd-7
                data_cidr: 10.1.0.0/20
                app_options: {hostname_prefix: rack-9, remove: [rack-9-1.okd-7.example.com, app-0]}
                """);
        Node group = at(yaml(project.build("openstack/dev").read("stack.yaml")), "resources", "app_servers");

        assertThat(text(group, "properties", "removal_policies")).isEqualTo("[{'resource_list': ['1', '0']}]");
        assertThat(text(group, "properties", "resource_def", "properties", "name"))
                .isEqualTo("rack-9-%index%.okd-7.example.com");
    }

    @Test
    void eachServerIsToldItsOwnHostName() throws IOException {
        ShippedProject project = ShippedProject.in(root);
        project.folder().with("names.yaml", """
                - id: names
                  for: OS::Nova::Server
                  require: "false"
                  message: "{{ resource.address }} is {{ (resource.properties.user_data | from_yaml).fqdn }}"
                """);

        assertThat(project.folder().diagnostics("build", "openstack/dev", "--policies", "names.yaml"))
                .filteredOn(finding -> finding.contains("policy/names"))
                .map(finding -> finding.replaceFirst("(\\S+ ){3}", ""))
                .containsExactlyInAnyOrder(
                        "master_servers/0/server is master-0.okd-dev.example.com",
                        "infra_servers/0/server is infra-0.okd-dev.example.com",
                        "app_servers/0/server is app-0.okd-dev.example.com",
                        "app_servers/1/server is app-1.okd-dev.example.com");
    }

    @Test
    void aHostNameMayHave63Characters() throws IOException {
        ShippedProject project = ShippedProject.in(root);
        project.set("openstack/dev", "base_domain: " + "a".repeat(42) + ".com");

        assertThat(project.folder().diagnostics("build", "openstack/dev")).isEmpty();
    }

    @Test
    void theProvisionerFormatsTheDiskThatDoesNotHoldTheRootAndMountsItByLabel() throws Exception {
        ShippedProject project = ShippedProject.in(root);
        Node userData = yaml(project.build("aws/dev").read("provisioner-user-data"));
        project.standIn("lsblk", """
                case $2 in
                  NAME,MODEL) printf 'nvme%s\\n' '0n1 Amazon Elastic Block Store' '1n1 Amazon Elastic Block Store' \\
                    '2n1 Amazon EC2 NVMe Instance Storage' ;;
                  MOUNTPOINT) echo; [[ $3 != /dev/nvme1n1 ]] || echo / ;;
                esac
                """);
        project.standIn("blkid", "exit 2");
        project.standIn("ln", "echo ln \"$@\"");
        project.standIn("mkfs.xfs", "echo mkfs \"$@\"");
        String lines = String.join("\n", texts(at(userData, "bootcmd")).subList(1, 3));

        assertThat(finish(project.start(Map.of(), "sh", "-c", lines), 0).lines())
                .containsExactly("ln -sfn /dev/nvme0n1 /dev/okd-volume", "mkfs -L okd /dev/okd-volume");
        assertThat(texts(at(userData, "mounts"))).singleElement().asString().startsWith("['LABEL=okd', ");
    }

    @Test
    void theProvisionerHasItsOwnImageAndOutlivesScaling() throws IOException {
        ShippedProject project = ShippedProject.in(root);
        project.set("aws/prod", "provisioner_ami: ami-0a1b2c3d");
        Node before = at(yaml(project.build("aws/prod").read("stack.yaml")), "Resources");
        project.set("aws/prod", "master_count: 5\ninfra_count: 4\napp_count: 9");
        Node after = at(yaml(project.build("aws/prod").read("stack.yaml")), "Resources");

        assertThat(text(after, "ProvisionerLaunchTemplate"))
                .contains("ami-0a1b2c3d")
                .isEqualTo(text(before, "ProvisionerLaunchTemplate"));
        assertThat(text(after, "AppLaunchTemplate")).doesNotContain("ami-0a1b2c3d");
    }
}
