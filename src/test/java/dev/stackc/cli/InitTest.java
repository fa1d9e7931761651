package dev.stackc.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.stackc.check.Kind;
import dev.stackc.document.MapNode;
import dev.stackc.document.Node;
import dev.stackc.project.ProjectKeys;
import dev.stackc.scaffold.SampleProject;
import dev.stackc.testing.Folder;
import dev.stackc.testing.Run;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class InitTest {
    @TempDir
    Path root;

    @Test
    void eachSamplePassesItsChecksAndTheSecurityPack() {
        for (String cloud : SampleProject.CLOUDS) {
            assertThat(Run.in(root, "init", cloud, "--cloud", cloud).status()).isZero();
            Folder sample = new Folder(root.resolve(cloud));
            sample.with("stackc.yaml", sample.read("stackc.yaml") + "policies: ['stackc:security']\n");
            assertThat(Run.in(root, "check", "-C", cloud, "--strict"))
                    .isEqualTo(new Run(0, "web/dev: ok\nweb/prod: ok\n", ""));
        }
    }

    @Test
    void nothingIsOverwritten() {
        Folder folder = new Folder(root).with("vars/prod.yaml", "mine");
        assertThat(folder.run("init").err()).contains("already has vars/prod.yaml");
        assertThat(root.toFile().list()).containsExactly("vars");
        assertThat(folder.read("vars/prod.yaml")).isEqualTo("mine");
    }

    @Test
    void aRoleBecomesAProjectThatBuildsOnceItsMissingVariablesAreSet() {
        Folder folder = new Folder(root)
                .with(
                        "roles/web/defaults/main.yml",
                        "port: 80\nurl: 'http://{{ host }}:{{ port }}'\nunread: '{{ never }}'\n")
                .with("roles/web/vars/main.yml", "port: 8080\n")
                .with("roles/web/files/motd", "hello")
                .with("roles/web/templates/part.j2", "{{ each }}")
                .with("roles/web/templates/etc/app.conf.j2", """
                        {{ url }} {{ lookup('file', 'motd') }} {{ level | default('info') }}
                        {% if extra is defined %}{{ extra }}{% endif %}
                        {% if tls %}{{ certificate }}{% endif %}
                        {% for each in [1] %}{% include 'part.j2' %}{{ loop.index }}{% endfor %}
                        """);
        Run run = folder.run("init", "stacks", "--from-role", "roles/web", "--format", "json");
        assertThat(run.json().get("undefined").items()).map(Node::string).containsExactly("certificate", "host", "tls");
        folder.with("stacks/vars/web.yaml", "{host: h, tls: false}");
        assertThat(folder.run("build", "-C", "stacks").out()).isEqualTo("web: 1 file in out/web\n");
        assertThat(folder.read("stacks/out/web/etc/app.conf")).isEqualTo("http://h:8080 hello info\n11\n");
    }

    @Test
    void theEditorSchemaHasTheKeysThatTheReaderTakes() {
        Node schema = Run.in(root, "schema").json();
        Map<String, List<String>> keys = Map.of(
                "stack",
                ProjectKeys.STACK,
                "file",
                ProjectKeys.FILE,
                "input",
                ProjectKeys.INPUT,
                "secret",
                ProjectKeys.SECRET,
                "deploy",
                ProjectKeys.DEPLOY,
                "wait",
                ProjectKeys.WAIT_FOR);
        assertThat(((MapNode) schema.get("properties")).names()).hasSameElementsAs(ProjectKeys.PROJECT);
        keys.forEach((name, known) -> assertThat(
                        ((MapNode) schema.get("definitions").get(name).get("properties")).names())
                .hasSameElementsAs(known));
        assertThat(schema.get("definitions")
                        .get("file")
                        .get("properties")
                        .get("kind")
                        .get("enum")
                        .items())
                .map(Node::string)
                .isEqualTo(Kind.labels());
    }

    @Test
    void completionKnowsTheCommandsAndTheirOptions() {
        assertThat(Run.in(root, "completion").out())
                .contains("_picocli_stackc_build", "--vault-password-file", "cloud-config");
    }
}
