package dev.stackc.check;

import static org.assertj.core.api.Assertions.assertThat;

import dev.stackc.document.Node;
import dev.stackc.document.YamlReader;
import dev.stackc.source.SourceFile;
import dev.stackc.testing.Folder;
import dev.stackc.testing.Run;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;

class FileChecksTest {
    @TestFactory
    Stream<DynamicTest> eachFileGetsExactlyItsFindings(@TempDir Path scratch) throws IOException {
        Node cases = YamlReader.read(
                        SourceFile.of("files.yaml", Files.readString(Path.of("src/test/resources/checks/files.yaml"))))
                .root();
        return cases.items().stream()
                .map(each -> DynamicTest.dynamicTest("line " + each.span().line(), () -> {
                    String name = each.get("name").string();
                    Folder folder = new Folder(
                                    scratch.resolve("case" + each.span().line()))
                            .with(name, each.get("text").string());
                    assertThat(folder.diagnostics("validate", name).stream()
                                    .map(found ->
                                            found.replaceFirst("^\\w+ ", "").replace(" " + name + ":", " ")))
                            .containsExactlyElementsOf(each.get("finds").items().stream()
                                    .map(Node::string)
                                    .toList());
                }));
    }

    @Test
    void userDataPastTheLimitOfEc2IsAWarningOutsideAnyResource(@TempDir Path scratch) {
        Folder folder = new Folder(scratch).with("user-data", "#cloud-config\nruncmd: [" + "x".repeat(16_384) + "]\n");
        assertThat(folder.diagnostics("validate", "user-data"))
                .containsExactly(
                        "warning cloud-config/size user-data:1:1 this user data has 16409 bytes, and EC2 takes at most 16384");
    }

    @Test
    void aMissingFileIsAnErrorUnderItsOwnName(@TempDir Path scratch) {
        Run run = new Folder(scratch).with("a.json", "{}").run("validate", "a.json", "./b.json", "--format", "json");
        assertThat(run.status()).isEqualTo(1);
        assertThat(run.json().get("diagnostics").items()).singleElement().satisfies(found -> {
            assertThat(found.get("target").string()).isEqualTo("./b.json");
            assertThat(found.get("message").string()).isEqualTo("cannot read b.json: no such file");
        });
    }
}
