package dev.stackc.compiler;

import static dev.stackc.testing.Projects.oneFile;
import static org.assertj.core.api.Assertions.assertThat;

import dev.stackc.testing.Folder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class OddProjectsTest {
    @TempDir
    Path root;

    @Test
    void aFolderOfVariablesThatLinksToItselfIsRefused() throws IOException {
        Folder project = oneFile(root, "o", "", "x", "overrides: [more]").with("more/z.yml", "a: 1");
        Files.createSymbolicLink(root.resolve("more/a"), Path.of("."));
        Files.createSymbolicLink(root.resolve("more/b"), Path.of("."));
        assertThat(project.diagnostics("build"))
                .containsExactly(
                        "error file/unreadable stackc.yaml:5:17 cannot read more/a: a link leads to this folder a second time");
    }

    @Test
    void namesThatNoFileCanBearAreRefused() {
        Folder project = new Folder(root).with("stackc.yaml", "stacks:\n  \"s\\ud800\":\n    files: {\"a\\nb\": t}\n");
        assertThat(project.diagnostics("build"))
                .containsExactly(
                        "error project/invalid stackc.yaml:2:3 the name of a stack holds a character that cannot be printed",
                        "error project/invalid stackc.yaml:3:13 the output path holds a character that cannot be printed");
    }

    @Test
    void aConditionThatGivesAStringIsNotTakenAsTrue() {
        Folder project = new Folder(root)
                .with("stackc.yaml", "stacks:\n  s:\n    files:\n      o: {template: t, when: '{{ 1 }} == 2'}\n")
                .with("t", "x");
        assertThat(project.diagnostics("build"))
                .containsExactly(
                        "error template/evaluation stackc.yaml:4:30 this condition gives a string, which would always count as true");
    }

    @Test
    void aSchemaThatRefersOutsideTheProjectNamesTheKeyToAdd() {
        Folder project = oneFile(root, "o", "", "x", "vars_schema: s.yml").with("s.yml", "$ref: ../other.yml");
        assertThat(project.run("build").err()).contains("../other.yml leads outside the project", "allow.paths");
    }

    @Test
    void aPrivateOutputFolderStaysPrivate() throws IOException {
        Folder project = oneFile(root, "a: t.j2, b", "v: 1", "{{ v }}");
        project.run("build");
        Files.setPosixFilePermissions(root.resolve("out/s"), PosixFilePermissions.fromString("rwx------"));
        project.run("build", "-e", "v=2");
        assertThat(project.read("out/s/b")).isEqualTo("2");
        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(root.resolve("out/s"))))
                .isEqualTo("rwx------");
    }

    @Test
    void aBrokenEscapeInAnExtraVariableHasAPlace() {
        assertThat(oneFile(root, "o", "", "x").diagnostics("build", "-e", "a=\\x"))
                .containsExactly("error template/syntax -e:1:3 the string has an incomplete \\x escape");
    }
}
