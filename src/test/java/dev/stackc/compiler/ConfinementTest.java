package dev.stackc.compiler;

import static dev.stackc.testing.Projects.oneFile;
import static org.assertj.core.api.Assertions.assertThat;

import dev.stackc.testing.Folder;
import dev.stackc.testing.Run;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ConfinementTest {
    @TempDir
    Path root;

    private Folder projectThatIncludesALinkOut() throws IOException {
        new Folder(root).with("outside/note", "outside text");
        Folder project = oneFile(root.resolve("project"), "o", "", "{% include 'link' %}");
        Files.createSymbolicLink(project.root().resolve("link"), root.resolve("outside/note"));
        return project;
    }

    @Test
    void aLinkOutOfTheProjectIsRefusedWithTheKeyToAdd() throws IOException {
        assertThat(projectThatIncludesALinkOut().run("build").err())
                .contains("error[confinement]", "--> t.j2:1:1", "allow.paths");
    }

    @Test
    void theProjectsOwnAllowanceCountsUnlessItIsUntrusted() throws IOException {
        Folder project = projectThatIncludesALinkOut();
        project.with("stackc.yaml", project.read("stackc.yaml") + "allow: {paths: [../outside]}\n");
        assertThat(project.run("build", "--untrusted").status()).isEqualTo(1);
        assertThat(project.run("build", "--untrusted", "--allow-path", "../outside")
                        .status())
                .isZero();
        assertThat(project.run("build").status()).isZero();
        assertThat(project.read("out/s/o")).isEqualTo("outside text");
    }

    @Test
    void variableFilesAndGoldenFilesAreConfinedToo() throws IOException {
        Folder project = projectThatIncludesALinkOut().with("t.j2", "x");
        Files.createSymbolicLink(
                Files.createDirectories(project.root().resolve("golden/s")).resolve("o"), root.resolve("outside/note"));
        Run check = project.run("check");
        assertThat(check.out() + check.err()).contains("error[confinement]").doesNotContain("outside text");
        assertThat(oneFile(project.root(), "o", "", "x", "overrides: [../outside/note]")
                        .diagnostics("build"))
                .containsExactly("error confinement stackc.yaml:5:17 ../outside/note leads outside the project");
    }

    @Test
    void aPathWhoseRealPlaceIsTooLongToWorkOutIsRefused() throws IOException {
        Folder project = projectThatIncludesALinkOut().with("t.j2", "{{ lookup('file', 'second/note') }}");
        String half = String.join("/", Collections.nCopies(10, "n".repeat(240)));
        Path first = Files.createSymbolicLink(
                project.root().resolve("first"),
                Files.createDirectories(project.root().resolve(half)));
        Path deep = Files.createDirectories(first.resolve(half));
        Files.createSymbolicLink(project.root().resolve("second"), Path.of("first", half));
        Files.createSymbolicLink(deep.resolve("note"), root.resolve("outside/note"));
        try {
            assertThat(project.diagnostics("check", "--untrusted"))
                    .singleElement()
                    .asString()
                    .startsWith("error confinement t.j2:1:")
                    .contains("second/note");
        } finally {
            // No absolute path reaches that far down.
            FolderSwap.delete(first.resolve(Path.of(half).getName(0)));
        }
    }

    @Test
    void aLinkThatLeadsNowhereTellsNothingAboutTheOutside() throws IOException {
        Folder project = projectThatIncludesALinkOut()
                .with("t.j2", "{{ 'in' is exists }}\n{{ 'gone' is exists }}\n{{ 'loop' is exists }}");
        Files.createSymbolicLink(project.root().resolve("in"), Path.of("absent"));
        Files.createSymbolicLink(project.root().resolve("gone"), root.resolve("outside/absent"));
        Files.createSymbolicLink(project.root().resolve("loop"), Path.of("loop"));
        assertThat(project.diagnostics("build").stream().map(line -> line.replaceFirst(":\\d+ ", " ")))
                .containsExactly(
                        "warning confinement t.j2:2 gone leads outside the project, so it counts as absent",
                        "warning confinement t.j2:3 cannot tell whether loop leads outside the project, so it counts as absent");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "check -e @link",
                "check --baseline link",
                "check --baseline link --update-baseline",
                "check --policies link",
                "check --policies rules"
            })
    void anUntrustedProjectCannotRedirectAFileThatTheCommandLineNames(String command) throws IOException {
        Folder project = projectThatIncludesALinkOut().with("t.j2", "x");
        Files.createSymbolicLink(
                Files.createDirectory(project.root().resolve("rules")).resolve("a.yaml"), root.resolve("outside/note"));
        Run run = project.run((command + " --untrusted").split(" "));
        assertThat(run.out() + run.err()).contains("error[confinement]").doesNotContain("outside text");
    }

    @Test
    void theCommandLineItselfMayNameAFileOutside() throws IOException {
        Folder project = projectThatIncludesALinkOut().with("t.j2", "{{ a }}").with("../outside/v.yml", "a: 1");
        assertThat(project.diagnostics(
                        "build", "--untrusted", "-e", "@../outside/v.yml", "--policies", "stackc:security"))
                .isEmpty();
    }
}
