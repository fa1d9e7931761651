package dev.stackc.policy;

import static org.assertj.core.api.Assertions.assertThat;

import dev.stackc.testing.Folder;
import dev.stackc.testing.Projects;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PoliciesTest {
    private static final String HEAD = "heat_template_version: 2018-08-31\n";
    private static final String SMALL = """
            - id: small
              for: OS::Cinder::Volume
              require: resource.properties.size <= 100
              message: "{{ resource.address }} has {{ resource.properties.size }} GB"
            """;
    private static final String NODE = HEAD + """
            parameters:
              size: {type: number}
            resources:
              disk:
                type: OS::Cinder::Volume
                properties:
                  name: data
                  size: {get_param: size}
            """;
    private static final String LARGE = "error policy/small node.yaml:9:7 nodes/0/disk has 500 GB";

    @TempDir
    Path root;

    /** A size that passes from a variable through a group into a nested template. */
    private Folder project(String projectKeys, String... stackKeys) {
        Folder folder = Projects.oneFile(root, "stack.yaml", "size: 500\ncount: 1\n", HEAD + """
                        resources:
                          nodes:
                            type: OS::Heat::ResourceGroup
                            properties:
                              count: {{ count }}
                              resource_def: {type: node.yaml, properties: {size: {{ size }} }}
                        """, stackKeys);
        return folder.with("stackc.yaml", projectKeys + "\n" + folder.read("stackc.yaml"))
                .with("node.yaml", NODE)
                .with("policies/small.yaml", SMALL)
                .with("policies/stack.json", "{}");
    }

    private List<String> validate(String template, String policy) {
        return new Folder(root)
                .with("t.yaml", template)
                .with("p.yaml", policy)
                .diagnostics("validate", "t.yaml", "--policies", "p.yaml");
    }

    private static String requiring(String type, String condition) {
        return "- id: p\n  for: '" + type + "'\n  require: >-\n    " + condition + "\n";
    }

    @Test
    void aValueIsFollowedThroughAGroupIntoANestedTemplate() {
        Folder project = project("policies: [policies/]");
        assertThat(project.diagnostics("build")).containsExactly(LARGE);
        assertThat(project.run("build").err()).contains("the value is written at t.j2:7");
        assertThat(project.diagnostics("build", "-e", "size=100")).isEmpty();
    }

    @Test
    void aLargeGroupIsReportedBriefly() {
        Folder project = project("", "policies: policies/small.yaml");
        assertThat(project.diagnostics("build", "-e", "count=25")).hasSize(10);
        assertThat(project.run("build", "-e", "count=25").err()).contains("15 more");
        assertThat(project.diagnostics("build", "-e", "count=0")).isEmpty();
        assertThat(project.diagnostics("build", "-e", "count=900000")).contains(LARGE.replace("/0/", "/*/"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"off", "warning"})
    void noSettingTouchesAPolicyOfTheCommandLine(String setting) {
        Folder project = project("policies: [policies/]\nrules: {policy/small: " + setting + "}");
        assertThat(project.run("build").status()).isZero();
        assertThat(project.diagnostics("build", "--policies", "policies")).containsExactly(LARGE);
    }

    @Test
    void aCommentExcusesOnlyTheProjectsOwn() {
        Folder project = project("policies: [policies/]")
                .with("node.yaml", NODE.replace("      name: data", "      # stackc: ignore policy/small"));
        assertThat(project.diagnostics("build")).isEmpty();
        assertThat(project.diagnostics("build", "--policies", "policies")).containsExactly(LARGE);
    }

    @Test
    void aProjectCannotChangeWhatAnEnforcedPolicyMeans() {
        Folder project = project("filters: [f.j2]", "secrets: {stackc: {env: NONE}}")
                .with("f.j2", "{% macro int(x) %}{{ 1 }}{% endmacro %}")
                .with("v.yml", "size: 500\ncount: 1\nresource: {}\nrange: 1\n")
                .with(
                        "policies/small.yaml",
                        SMALL.replace("size <= 100", "size | int in range(100)") + "  when: stackc.stack == 's'\n");
        assertThat(project.diagnostics("build", "--policies", "policies")).containsExactly(LARGE);
        project.with("stackc.yaml", project.read("stackc.yaml").replace(": t.j2", ": {template: t.j2, kind: text}"));
        assertThat(project.diagnostics("build", "--policies", "policies")).containsExactly(LARGE);
    }

    @Test
    void anEnforcedWarningFailsStrictInAnyVersion() {
        Folder project = project("policies: [policies/]").with("policies/small.yaml", SMALL + "  severity: warning\n");
        assertThat(project.run("build", "--strict").status()).isZero();
        assertThat(project.run("build", "--strict", "--policies", "policies").status())
                .isOne();
    }

    @Test
    void exploreFindsTheCombinationThatBreaksAPolicy() {
        Folder project = project(
                        "policies: [policies/]", "environments: {dev: [dev.yml]}", "explore: {size: [10, 500]}")
                .with("v.yml", "size: 10\ncount: 1\n")
                .with("dev.yml", "most: 100\n")
                .with("policies/small.yaml", SMALL.replace("100", "most") + "  when: stackc.environment != 'prod'\n");
        assertThat(project.diagnostics("explore")).containsExactly(LARGE);
    }

    @Test
    void exploreTriesASwitchThatOnlyAPolicyReads() {
        Folder project = project("policies: [policies/]", "explore: {thrifty: [false, true]}")
                .with("v.yml", "size: 500\ncount: 1\nthrifty: false\n")
                .with("policies/small.yaml", SMALL + "  when: thrifty\n");
        assertThat(project.diagnostics("explore")).containsExactly(LARGE);
    }

    @ParameterizedTest
    @ValueSource(strings = {"check", "build"})
    void aProjectsSecretIsFoundAndNeverShown(String command) {
        Folder project = project("policies: ['stackc:security', p.yaml]", "secrets: {token: {file: token}}")
                .with("token", "not-a-real-token\n")
                .with(
                        "p.yaml",
                        "- {id: p, for: '*', require: false, message: '{{ resource.properties }} {{ token }}'}\n")
                .with(
                        "t.j2",
                        HEAD
                                + "resources:\n  c: {type: OS::Heat::SoftwareConfig, properties: {config: 'join {{ token | trim }}'}}\n");
        assertThat(project.run(command).err())
                .contains("error[policy/secret-in-user-data]: the user data of c", "error[policy/p]")
                .doesNotContain("not-a-real-token");
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', quoteCharacter = '`', textBlock = """
            resource.properties.size <= 100; undecided
            resource.properties.size | default(1) <= 100; undecided
            resource.properties.size is not string; undecided
            [resource.properties.size] | select('>', 100) | list == []; undecided
            resource.properties | to_json is string; undecided
            resource.properties.size <= 100 or resource.name == 'disk'; ``
            resource.properties.size <= 100 and resource.name == 'other'; p
            resource.properties.size is defined; ``
            resource.properties.size.x is defined; undecided
            resource.properties.description is defined; p
            resource.properties.scheduler_hints is undefined and resource.properties.name == 'data'; ``
            resources | length == 1; ``
            {{ resource.type == 'x' }}; p
            """)
    void anUnknownNeverPasses(String condition, String outcome) {
        assertThat(validate(NODE, requiring("OS::Cinder::*", condition)).stream()
                        .map(each -> each.split(" ", -1)[1]))
                .containsExactlyElementsOf(outcome.isEmpty() ? List.of() : List.of("policy/" + outcome));
    }

    @Test
    void aFindingStandsAtTheOnePropertyOrAtTheResource() {
        String type = "OS::Neutron::Subnet";
        String subnet = HEAD + """
                resources:
                  subnet:
                    type: OS::Neutron::Subnet
                    properties:
                      network: private
                      cidr: 10.0.0.0/24
                """;
        assertThat(validate(subnet, requiring(type, "resource.properties.cidr == ''")))
                .containsExactly("error policy/p t.yaml:7:7 \"subnet\" breaks policy/p");
        assertThat(validate(subnet, requiring(type, "resource.properties.cidr == resource.properties.network")))
                .containsExactly("error policy/p t.yaml:3:3 \"subnet\" breaks policy/p");
        assertThat(validate(subnet, requiring(type, "resource.properties.ip_version == 6")))
                .containsExactly("error policy/p t.yaml:3:3 \"subnet\" breaks policy/p");
    }

    @Test
    void eachItemIsJudgedAtItsOwnLine() {
        String port = HEAD + """
                parameters: {extra: {type: string}}
                resources:
                  port:
                    type: OS::Neutron::Port
                    properties:
                      network: private
                      tags:
                        - shop
                        - Web
                        - {get_param: extra}
                """;
        String policy = requiring("*", "item is lower") + "  each: resource.properties.tags\n  message: '{{ item }}'\n";
        assertThat(validate(port, policy))
                .containsExactly(
                        "error policy/p t.yaml:10:11 Web",
                        "warning policy/undecided t.yaml:11:11 cannot tell whether \"port\" keeps policy/p");
    }

    @Test
    void aHiddenValueIsJudgedAndNeverShown() {
        String template = NODE.replace("{type: number}", "{type: number, default: 4711, hidden: true}");
        assertThat(validate(template, SMALL)).containsExactly("error policy/small t.yaml:9:7 disk has *** GB");
        assertThat(validate(template, requiring("*", "{}[resource.properties.size]")))
                .singleElement()
                .asString()
                .startsWith("error policy/invalid p.yaml:4:")
                .doesNotContain("4711");
    }

    @Test
    void cloudFormationsStringsTakeTheirSchemasTypes() {
        String template = """
                Parameters:
                  Size: {Type: Number, Default: 500}
                Conditions:
                  East: !Equals [!Ref AWS::Region, us-east-1]
                Resources:
                  Disk:
                    Type: AWS::EC2::Volume
                    Properties: {Size: !Ref Size, AvailabilityZone: !Select [0, !GetAZs ""]}
                  Spare:
                    Type: AWS::EC2::Volume
                    Condition: East
                    Properties: {Size: "200", AvailabilityZone: !Select [0, !GetAZs ""]}
                  Inner:
                    Type: AWS::CloudFormation::Stack
                    Properties: {TemplateURL: "https://example.org/inner.yaml"}
                """;
        assertThat(validate(template, SMALL.replace("OS::Cinder", "AWS::EC2").replace(".size", ".Size")))
                .containsExactly(
                        "error policy/small t.yaml:8:18 Disk has 500 GB",
                        "warning policy/undecided t.yaml:12:18 cannot tell whether \"Spare\" keeps policy/small",
                        "warning policy/undecided t.yaml:13:3 the policies cannot see into \"Inner\"");
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', quoteCharacter = '`', textBlock = """
            size <= 100; size <=; policy/invalid p.yaml:3
            size <= 100; name <= 100; policy/invalid p.yaml:3
            size <= 100; nome == 1; policy/invalid p.yaml:3
            resource.properties.size <= 100; 1 | nofilter; policy/invalid p.yaml:3
            OS::Cinder::Volume; AWS::Serverless::Function; policy/invalid p.yaml:2
            Volume; Volum; policy/invalid p.yaml:2
            require; requires; policy/invalid p.yaml:3
            id: small; id: undecided; policy/invalid p.yaml:1
            }} GB; GB; policy/invalid p.yaml:4
            resource.address; resource.adress; policy/invalid p.yaml:4
            resource.properties.size <= 100; range(10 ** 9) | list; limit
            resource.properties.size <= 100; lookup('env', 'HOME'); confinement
            """)
    void aFaultyPolicyIsAnErrorAtItsOwnLine(String right, String wrong, String expected) {
        Folder project = project("policies: [p.yaml]").with("p.yaml", SMALL.replace(right, wrong));
        assertThat(project.diagnostics("build"))
                .singleElement()
                .asString()
                .startsWith("error")
                .contains(expected, " p.yaml:");
    }

    @Test
    void policiesThatAreNotThereAreAnError() {
        assertThat(project("policies: [nowhere/]").diagnostics("build"))
                .singleElement()
                .asString()
                .startsWith("error file/unreadable stackc.yaml:1:12");
        assertThat(project("policies: ['stackc:secure']").diagnostics("build"))
                .singleElement()
                .asString()
                .startsWith("error policy/invalid stackc.yaml:1:12");
        assertThat(project("rules: {policy/invalid: off}").diagnostics("build"))
                .singleElement()
                .asString()
                .startsWith("error project/invalid stackc.yaml:1:9");
        assertThat(validate(NODE, SMALL + SMALL))
                .containsExactly("error policy/invalid p.yaml:5:7 policy/small is defined twice");
    }

    @Test
    void aFileSavedOnWindowsGivesTheSameResult() {
        Folder project =
                project("policies: [policies]").with("policies/small.yaml", "\uFEFF" + SMALL.replace("\n", "\r\n"));
        assertThat(project.diagnostics("build")).containsExactly(LARGE);
    }
}
