package dev.stackc.check.heat;

import static org.assertj.core.api.Assertions.assertThat;

import dev.stackc.testing.Folder;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The checks that depend on a project: its settings, its other outputs and its source maps. */
class HeatProjectTest {
    private static final String SUBNET = """
            heat_template_version: rocky
            parameters:
              cidr: {type: string, default: none}
            resources:
              s: {type: OS::Neutron::Subnet, properties: {network: n, cidr: {get_param: cidr}}}
            """;

    @TempDir
    Path root;

    private Folder project(String stack, String template) {
        return new Folder(root)
                .with("stackc.yaml", "stacks:\n  s:\n    files: {stack.yaml: stack.j2}\n" + stack.indent(4))
                .with("stack.j2", template);
    }

    @Test
    void anOldCloudRefusesANewVersion() {
        assertThat(project("heat_release: queens", "heat_template_version: rocky\n")
                        .diagnostics("build"))
                .containsExactly("error heat/release stack.j2:1:24"
                        + " this version needs OpenStack rocky or later, but the cloud may be queens");
    }

    @Test
    void aReleaseWithoutAVersionOfItsOwnTakesTheOneBefore() {
        assertThat(project("heat_release: train", "heat_template_version: rocky\n")
                        .diagnostics("build"))
                .isEmpty();
        assertThat(project("heat_release: 2024.1", "heat_template_version: wallaby\n")
                        .diagnostics("build"))
                .isEmpty();
    }

    @Test
    void anUnknownReleaseIsBlamedWhereItIsWritten() {
        assertThat(project("heat_release: qeens", "heat_template_version: rocky\n")
                        .diagnostics("build"))
                .containsExactly("error heat/release stackc.yaml:4:19 \"qeens\" is not an OpenStack release");
    }

    @Test
    void aTypeCanBeDeclaredKnown() {
        String template = """
                heat_template_version: rocky
                resources:
                  a: {type: Acme::Thing, properties: {any: {get_resource: b}}}
                  c: {type: OS::Neutron::Net, properties: {newer: {get_attr: [a, any]}}}
                """;
        assertThat(project("known_types: ['Acme::*', 'OS::Neutron::Net']", template)
                        .diagnostics("build"))
                .containsExactly("error heat/unknown-resource stack.j2:3:59 \"b\" is not a resource of this stack");
    }

    @Test
    void aDefaultThatTheDeploymentOverridesIsNotJudged() {
        assertThat(project("", SUBNET).diagnostics("build")).hasSize(1);
        assertThat(project("deploy: {template: stack.yaml, name: s, parameters: {cidr: 10.0.0.0/24}}", SUBNET)
                        .diagnostics("build"))
                .isEmpty();
    }

    @Test
    void anEnvironmentOnDiskGivesValues() {
        Folder folder = project("deploy: {template: stack.yaml, name: s, environment_files: [site.yaml]}", SUBNET);
        assertThat(folder.with("site.yaml", "parameters: {cidr: 10.0.0.0/24}").diagnostics("build"))
                .isEmpty();
    }

    @Test
    void aNestedOutputIsJudgedByWhatItsParentPasses() {
        Folder folder = new Folder(root)
                .with("stackc.yaml", "stacks: {s: {vars: [vars.yaml], files: {a.yaml: child.j2, b.yaml: parent.j2}}}")
                .with("child.j2", SUBNET)
                .with("parent.j2", """
                        heat_template_version: rocky
                        resources:
                          a: {type: a.yaml, properties: {cidr: "{{ cidr }}"}}
                        """);
        assertThat(folder.with("vars.yaml", "cidr: 10.0.0.0/24").diagnostics("build"))
                .isEmpty();
        assertThat(folder.with("vars.yaml", "cidr: wide").diagnostics("build"))
                .containsExactly("error heat/property-value vars.yaml:1:7"
                        + " \"cidr\" must be a network such as 10.0.0.0/24, but is \"wide\"");
    }

    @Test
    void userDataIsBlamedAtItsLineWhereverItIsWritten() {
        Folder folder = project("", """
                heat_template_version: rocky
                parameters:
                  upgrade: {type: string}
                resources:
                  replaced:
                    type: OS::Nova::Server
                    properties:
                      flavor: f
                      image: i
                      user_data_format: RAW
                      user_data:
                        str_replace:
                          params: {UPGRADE: {get_param: upgrade}}
                          template: |
                            #cloud-config
                            package_upgrade: UPGRADE
                            pakages: [git]
                  joined:
                    type: OS::Heat::SoftwareConfig
                    properties:
                      config:
                        list_join:
                          - "\\n"
                          - - "#cloud-config"
                            - "runcmds: []"
                  data:
                    type: OS::Heat::CloudConfig
                    properties:
                      cloud_config:
                        hostname: {get_attr: [joined, config]}
                        write_files:
                          - path: /etc/a.json
                            permissions: "0644"
                            content: |
                              {"a": 1,
                               "b" 2}
                        bootcmds: []
                  parts:
                    type: OS::Heat::MultipartMime
                    properties:
                      parts: [{config: {get_resource: data}}, {config: {get_file: more.txt}}]
                """);
        folder.with("more.txt", "#cloud-config\n\nuserz: []\n");
        assertThat(folder.diagnostics("build"))
                .map(diagnostic ->
                        diagnostic.split(" ", -1)[1] + " " + diagnostic.split(" ", -1)[2].replaceFirst(":\\d+$", ""))
                .containsExactlyInAnyOrder(
                        "cloud-config/unknown-key stack.j2:17",
                        "cloud-config/unknown-key stack.j2:25",
                        "json/syntax stack.j2:36",
                        "cloud-config/unknown-key stack.j2:37",
                        "cloud-config/unknown-key more.txt:3");
    }

    @Test
    void aLongChainOfResourcesIsOnlyTooLarge() {
        String template = """
                heat_template_version: rocky
                resources:
                {% for i in range(5000) %}
                  r{{ i }}: {type: OS::Heat::None, depends_on: r{{ i + 1 }}}
                {% endfor %}
                  r5000: {type: OS::Heat::None}
                """;
        assertThat(project("", template).diagnostics("build"))
                .containsExactly(
                        "warning heat/size stack.j2:2:1 the stack has 5001 resources, and by default Heat takes 1000");
    }
}
