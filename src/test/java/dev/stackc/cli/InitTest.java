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
    void eachSamplePassesItsChecksAtOnce() {
        for (String cloud : SampleProject.CLOUDS) {
            assertThat(Run.in(root, "init", cloud, "--cloud", cloud).status()).isZero();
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
