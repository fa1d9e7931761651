package dev.stackc.playbook;

import static org.assertj.core.api.Assertions.assertThat;

import dev.stackc.testing.Folder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The commands on a stack that comes from an Ansible repository. */
class PlaybookProjectTest {
    private static final String HEAT = """
            heat_template_version: 2018-08-31
            parameters:
              size: {type: number}
            resources:
              disk:
                type: OS::Cinder::Volume
                properties:
                  size: {get_param: size}
                  {{ key }}: {{ label }}
            """;

    private Folder folder;

    @BeforeEach
    void writeRepository(@TempDir Path root) {
        folder = new Folder(root)
                .with("inventory/hosts", "[control]\nlocalhost label=from-inventory\n")
                .with("inventory/group_vars/control.yml", "label: from-group\nsize: 10\n")
                .with("roles/disk/defaults/main.yml", "label: from-defaults\nkey: name\n")
                .with("roles/disk/templates/stack.yaml.j2", HEAT)
                .with("roles/disk/tasks/main.yml", """
                        - tempfile: {state: directory}
                          register: work
                        - set_fact: {label: "{{ label }}-set"}
                        - template: {src: stack.yaml.j2, dest: "{{ work.path }}/stack.yaml"}
                        - openstack.cloud.stack:
                            name: "disk-{{ size }}"
                            template: "{{ work.path }}/stack.yaml"
                            parameters: {size: "{{ size }}"}
                          register: made
                        """)
                .with("site.yml", "- hosts: control\n  roles: [disk]\n");
    }

    private void init() {
        assertThat(folder.run("init", "--from-playbook", "site.yml", "-i", "inventory")
                        .status())
                .isZero();
    }

    @Test
    void theStackTaskGivesTheDeployment() {
        init();
        assertThat(folder.diagnostics("check", "--update")).isEmpty();
        assertThat(folder.read("golden/site/_deploy/request.yaml")).contains("name: disk-10", "size: 10");
        assertThat(folder.read("golden/site/localhost/tmp/ansible.stackc/stack.yaml"))
                .contains("name: from-inventory-set");
    }

    @Test
    void aFaultStandsWhereTheRoleWroteIt() {
        init();
        folder.with("roles/disk/templates/stack.yaml.j2", HEAT.replace("{{ key }}", "nmae"));
        assertThat(folder.diagnostics("build"))
                .singleElement()
                .asString()
                .startsWith("error heat/unknown-property roles/disk/templates/stack.yaml.j2:9:");
    }

    @Test
    void explainNamesTheTaskAndWhatItBeat() {
        init();
        assertThat(folder.run("explain", "site", "label").out())
                .containsSubsequence(
                        "from-inventory-set",
                        "roles/disk/tasks/main.yml:3",
                        "inventory/hosts:2",
                        "inventory/group_vars/control.yml:1",
                        "roles/disk/defaults/main.yml:1");
        assertThat(folder.run("explain", "site", "localhost/tmp/ansible.stackc/stack.yaml:9")
                        .out())
                .contains("roles/disk/templates/stack.yaml.j2:9", "from-inventory-set");
    }

    @Test
    void exploreRunsThePlayForEachCombination() {
        folder.with(
                "stackc.yaml",
                "stacks:\n  s:\n    playbook: site.yml\n    inventory: inventory\n    explore: {key: [name, nmae]}\n");
        assertThat(folder.diagnostics("explore")).singleElement().asString().startsWith("error heat/unknown-property");
    }

    @Test
    void exploreFindsTheSwitchesInTasksConditions() {
        folder.with("site.yml", """
                - hosts: control
                  vars: {legacy: false}
                  pre_tasks:
                    - set_fact: {key: nmae}
                      when: legacy
                  roles: [disk]
                """);
        init();
        assertThat(folder.diagnostics("explore", "--auto"))
                .singleElement()
                .asString()
                .startsWith("error heat/unknown-property");
    }

    @Test
    void initListsWhatIsStillNeeded() {
        folder.with(
                "site.yml",
                "- hosts: control\n  tasks:\n    - {command: id, register: who}\n    - copy: {content: '{{ who.stdout }} {{ region }}', dest: /etc/a}\n");
        init();
        assertThat(folder.read("stackc-values.yaml")).contains("# who:\n#   stdout:\n", "# region:\n");
    }

    @Test
    void buildNeedsNoProject() {
        folder.with(
                "site.yml",
                "- hosts: all\n  tasks: [{copy: {content: '{{ inventory_hostname }}', dest: /etc/name}}]\n");
        assertThat(folder.run("build", "--playbook", "site.yml", "-i", "a,b", "--out", "files")
                        .status())
                .isZero();
        assertThat(folder.read("files/b/etc/name")).isEqualTo("b");
    }

    @Test
    void aPasswordIsMadeOnceAndNeverGolden() {
        folder.with("site.yml", """
                - hosts: control
                  tasks:
                    - set_fact: {secret: "{{ lookup('password', 'credentials/db length=12') }}"}
                    - copy: {content: "{{ secret }}", dest: /etc/a}
                """);
        init();
        assertThat(folder.diagnostics("check", "--update")).isEmpty();
        assertThat(folder.has("credentials")).isFalse();
        assertThat(folder.read("golden/site/localhost/etc/a")).startsWith("stackc-stand-in");
        assertThat(folder.diagnostics("build")).isEmpty();
        String made = folder.read("credentials/db").strip();
        assertThat(folder.diagnostics("build")).isEmpty();
        assertThat(folder.read("out/site/localhost/etc/a")).isEqualTo(made).hasSize(12);
        assertThat(folder.diagnostics("check")).isEmpty();
    }

    @Test
    void listSaysWhereAPlaybooksFilesComeFrom() {
        folder.with("stackc.yaml", "stacks: {s: {playbook: site.yml, inventory: inventory, only: ['*/stack.yaml']}}");
        assertThat(folder.run("list").out()).isEqualTo("s\n");
        assertThat(folder.run("list", "--format", "json")
                        .json()
                        .get("targets")
                        .toValue()
                        .repr())
                .isEqualTo("[{'target': 's', 'files': [], 'playbook': 'site.yml', 'inventory': ['inventory'],"
                        + " 'only': ['*/stack.yaml']}]");
    }

    @Test
    void aVaultStaysSecretThroughAFactAndALoop() throws IOException {
        String vault = Files.readString(Path.of("src/test/resources/vault/inline.yml"));
        folder.with("group_vars/all.yml", vault)
                .with("password", "test-password\n")
                .with("site.yml", """
                - hosts: control
                  tasks:
                    - set_fact: {kept: "{{ token }}"}
                    - {copy: {content: "{{ item }}", dest: /etc/a}, loop: ["{{ kept }}"]}
                """);
        init();
        assertThat(folder.diagnostics("check", "--update")).isEmpty();
        assertThat(folder.read("golden/site/localhost/etc/a")).startsWith("stackc-stand-in");
        assertThat(folder.diagnostics("build"))
                .singleElement()
                .asString()
                .startsWith("error secret/unavailable group_vars/all.yml:");
        assertThat(folder.diagnostics("build", "--vault-password-file", "password"))
                .isEmpty();
        assertThat(Files.getPosixFilePermissions(folder.root().resolve("out/site/localhost/etc/a")))
                .hasSize(2);
    }

    @Test
    void deployTemplateChoosesAmongSeveralStackTasks() {
        String template =
                "Parameters:\n  Name: {Type: String}\nResources:\n  Topic:\n    Type: AWS::SNS::Topic\n    Properties: {TopicName: !Ref Name}\n";
        folder.with("a.yaml", template).with("b.yaml", template).with("site.yml", """
                - hosts: localhost
                  module_defaults: {group/aws: {region: eu-west-1}}
                  tasks:
                    - amazon.aws.cloudformation:
                        stack_name: "topic-{{ item }}"
                        template: "{{ item }}.yaml"
                        template_parameters: {Name: {value: "name-{{ item }}"}}
                      loop: [a, b]
                """);
        folder.with(
                "stackc.yaml",
                "version: 2\nname: p\nstacks:\n  s: {playbook: site.yml, deploy: {template: localhost/b.yaml}}\n");
        assertThat(folder.diagnostics("check", "--update")).noneMatch(each -> each.startsWith("error"));
        assertThat(folder.read("golden/s/_deploy/request.yaml"))
                .contains("topic-b", "name-b", "eu-west-1")
                .doesNotContain("name-a");
    }

    @Test
    void plainFilesTakeAHostsVariablesBelowTheirOwn() {
        folder.with(
                        "stackc.yaml",
                        "stacks:\n  s:\n    files: {a.txt: a.j2}\n    inventory: inventory\n    host: localhost\n    environments: envs/*.yaml\n")
                .with("envs/dev.yaml", "{}")
                .with("envs/prod.yaml", "size: 20")
                .with("a.j2", "{{ label }} {{ size }} {{ groups.control }} {{ hostvars.localhost.label }}");
        assertThat(folder.diagnostics("build")).isEmpty();
        assertThat(folder.read("out/s/dev/a.txt")).isEqualTo("from-inventory 10 ['localhost'] from-inventory");
        assertThat(folder.read("out/s/prod/a.txt")).startsWith("from-inventory 20");
    }

    @Test
    void plainJinjaKeepsTheNewlineAfterATagAndDropsTheLast() {
        folder.with(
                        "stackc.yaml",
                        "stacks:\n  s:\n    files: {a.txt: a.j2}\n    jinja: {trim_blocks: false, keep_trailing_newline: false}\n")
                .with("a.j2", "{% if true %}\na\n{% endif %}\nb\n");
        assertThat(folder.diagnostics("build")).isEmpty();
        assertThat(folder.read("out/s/a.txt")).isEqualTo("\na\n\nb");
    }

    @Test
    void aRoleWithOddFilesStillStarts() throws IOException {
        Files.write(folder.root().resolve("roles/disk/templates/logo.png"), new byte[] {(byte) 0x89, 'P', 0});
        folder.with("roles/disk/templates/c:odd.j2", "x");
        assertThat(folder.diagnostics("init", "--from-role", "roles/disk"))
                .hasSize(2)
                .allMatch(each -> each.startsWith("warning playbook/left-out"));
        assertThat(folder.diagnostics("build")).isEmpty();
    }
}
