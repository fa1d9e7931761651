package dev.stackc.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.stackc.document.Node;
import dev.stackc.testing.Folder;
import dev.stackc.testing.Run;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReviewCommandsTest {
    @TempDir
    Path root;

    private Folder project() {
        return new Folder(root)
                .with("stackc.yaml", """
                        stacks:
                          web:
                            vars: [base.yaml]
                            files: {stack.yaml: stack.j2, node.yaml: node.j2, notes.txt: notes.j2}
                            environments: {dev: [], prod: [prod.yaml]}
                            secrets: {token: {env: TOKEN}}
                        """)
                .with("base.yaml", """
                        count: 1
                        team: red
                        title: "{{ team }}-web"
                        zone: a
                        disks: [data]
                        login: {user: admin, password: "{{ token }}"}
                        """)
                .with("prod.yaml", "team: blue\ncount: 3\n")
                .with("notes.j2", "{{ title }}\n{{ token }}\n")
                .with("disk.j2", """
                        {% set label = title | upper %}
                        {% for disk in disks %}
                        {% if count > 2 %}
                          {{ disk | to_json }}: {type: OS::Cinder::Volume, properties: {size: 9}}
                        {% else %}
                          {{ disk | to_json }}: {type: OS::Cinder::Volume, properties: {size: 1, name: {{ label | to_json }}}}
                        {% endif %}
                        {% endfor %}
                        """)
                .with("node.j2", """
                        heat_template_version: 2016-10-14
                        resources:
                          vm: {type: OS::Nova::Server, properties: {flavor: f, image: i, networks: [{network: net}], availability_zone: {{ zone }}}}
                        """)
                .with("stack.j2", """
                        heat_template_version: 2016-10-14
                        resources:
                          nodes:
                            type: OS::Heat::ResourceGroup
                            depends_on: {{ disks | to_json }}
                            properties: {count: {{ count }}, resource_def: {type: node.yaml}}
                        {% include 'disk.j2' %}
                        """);
    }

    private Folder committed() {
        Folder folder = project();
        Run update = folder.run("check", "--update");
        assertThat(update.status()).as(update.err()).isZero();
        return folder;
    }

    @Test
    void diffExitsAsGitDoes() {
        Folder folder = committed();
        assertThat(folder.run("diff", "--exit-code").status()).isZero();
        assertThat(folder.run("diff", "web/dev", "-e", "zone=b").status()).isZero();
        assertThat(folder.run("diff", "web/dev", "-e", "zone=b", "--exit-code")).isEqualTo(new Run(1, """
                golden/web/dev -> web/dev: 1 replaced; data is at risk in nodes/0/vm

                stack.yaml
                ! nodes/0/vm (OS::Nova::Server): replaced  [LOSES DATA: SERVER]
                    properties.availability_zone: "a" -> "b"  (forces replacement)
                note: golden/ holds only outputs here, so changes of parameters, environments, attached files and modes cannot show; use --base REF, or stackc migrate
                """, ""));
    }

    @Test
    void diffComparesTwoTargetsAndOtherFilesAsText() {
        assertThat(project().run("diff", "web/dev", "web/prod").out())
                .contains("properties.count: 1 -> 3", "properties.name: removed \"RED-WEB\"")
                .contains("--- web/dev/notes.txt\n+++ web/prod/notes.txt\n", "-red-web\n+blue-web\n")
                .doesNotContain("/node.yaml");
    }

    @Test
    void diffWithoutGoldenFilesAddsEverything() {
        Node files = project()
                .run("diff", "web/dev", "--format", "json")
                .json()
                .get("targets")
                .items()
                .get(0)
                .get("files");
        assertThat(files.items().stream().map(file -> file.get("path").string()))
                .containsExactly("stack.yaml", "notes.txt");
        assertThat(files.items().get(0).get("changes").items().stream()
                        .map(change -> change.get("action").string() + " "
                                + change.get("file").string()))
                .containsExactly("added stack.j2", "added disk.j2");
    }

    @Test
    void markdownKeepsUsersTextInCode() {
        Folder folder = committed();
        String name = "`@all` <b>";
        folder.run("check", "--update", "-e", "{\"disks\": [\"" + name + "\"]}");
        assertThat(folder.run("diff", "web/dev", "--format", "markdown", "-e", "{\"title\": \"````\\u001b\"}")
                        .out())
                .contains("> - `` " + name + " `` **loses data: volume** (removed)", "\n`````diff\n")
                .doesNotContain("\033");
    }

    @Test
    void explainsAVariable() {
        assertThat(project().run("explain", "web/prod", "title").out()).isEqualTo("""
                title = "blue-web"
                  set at
                    base.yaml:3  {{ team }}-web
                  made from
                    team = "blue"  (prod.yaml:1)
                  used at
                    disk.j2:1  {% set label = title | upper %}
                    notes.j2:1  {{ title }}  -> notes.txt:1
                """);
        assertThat(project()
                        .run("explain", "web/prod", "count", "-e", "{\"count\": 5}")
                        .out())
                .startsWith("count = 5\n  set at\n    -e\n  overrides\n    prod.yaml:2  3\n    base.yaml:1  1\n");
    }

    @Test
    void explainsALine() {
        assertThat(project()
                        .run("explain", "web/dev", "out/web/dev/stack.yaml:7")
                        .out())
                .contains("written by\n    disk.j2:6  ")
                .contains("""
                          inside
                            branch at disk.j2:5  {% else %}
                            loop at disk.j2:2  {% for disk in disks %}
                            include at stack.j2:7  {% include 'disk.j2' %}
                          reads
                            title = "red-web"  (base.yaml:3)
                          depends on
                            count = 1  (base.yaml:1)
                            disks = ["data"]  (base.yaml:5)
                        """);
    }

    @Test
    void explainMasksSecrets() {
        Folder folder = project();
        for (String subject : List.of("token", "login", "login.password", "notes.txt:2")) {
            assertThat(Run.with(folder.root(), Map.of("TOKEN", "hunter2"), "explain", "web/dev", subject)
                            .out())
                    .contains("(secret)")
                    .doesNotContain("hunter2");
        }
        assertThat(folder.run("explain", "web/dev", "login").out()).contains("\"user\":\"admin\"");
    }

    @Test
    void unknownNamesGetTheNearest() {
        Folder folder = project();
        assertThat(folder.run("explain", "web/dev", "titel").err()).contains("no variable \"titel\"", "mean \"title\"");
        assertThat(folder.run("explain", "web/dev", "login.usr").err()).contains("mean \"user\"");
        assertThat(folder.run("explain", "web/dev", "stak.yaml:1").err()).contains("mean \"stack.yaml\"");
        assertThat(folder.run("explain", "web/dev", "stack.yaml:99").err()).contains("its lines are 1 to 7");
        assertThat(folder.run("graph", "web/dve").err()).contains("mean \"web/dev\"");
        assertThat(folder.run("diff", "web", "web/dev").err()).contains("several environments");
    }

    @Test
    void drawsNestedStacksAsGroups() {
        assertThat(project().run("graph", "web/prod").out())
                .startsWith("flowchart LR\n")
                .endsWith("""
                  subgraph n1["nodes \u00D73"]
                    n2["vm<br>OS::Nova::Server"]
                  end
                  n3["data<br>OS::Cinder::Volume"]
                  n1 -.-> n3
                """);
        assertThat(project().run("graph", "web/prod", "--format", "dot").out())
                .contains("subgraph cluster_n1 {", "n1 -> n3 [style=dashed");
    }

    @Test
    void namesStayTextInGraphs() {
        String disks = "{\"disks\": [\"a\\\"]<i>\\\\N&\"]}";
        assertThat(project().run("graph", "web/dev", "-e", disks).out())
                .contains("n3[\"a#34;#93;#60;i#62;#92;N#38;<br>");
        assertThat(project()
                        .run("graph", "web/dev", "-e", disks, "--format", "dot")
                        .out())
                .contains("label=\"a\\\"]<i>\\\\N&amp;\\n");
    }
}
