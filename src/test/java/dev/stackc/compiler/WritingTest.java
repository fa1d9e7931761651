package dev.stackc.compiler;

import static dev.stackc.testing.Projects.oneFile;
import static org.assertj.core.api.Assertions.assertThat;

import dev.stackc.cli.Main;
import dev.stackc.testing.Folder;
import dev.stackc.testing.Run;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WritingTest {
    @TempDir
    Path root;

    private Folder project(String... stackKeys) {
        new Folder(root).with("decoy", "untouched");
        return oneFile(root.resolve("p"), "o", "", "text\n", stackKeys);
    }

    private void link(String name, String target) throws IOException {
        Path path = root.resolve("p").resolve(name);
        Files.createDirectories(path.getParent());
        Files.createSymbolicLink(path, Path.of(target));
    }

    @ParameterizedTest
    @CsvSource({
        "out/.stackc/target-s/written.new, 0",
        "out/.stackc/target-s/written, 0",
        "out/.stackc/target-s/new, 0",
        "out/.stackc/target-s/old, 0",
        "out/s/o, 0",
        "out/.stackc/lock, 2",
        "out/.stackc/target-s, 2",
        "out/.stackc, 2",
        "out/s, 2"
    })
    void buildWritesThroughNoLink(String name, int status) throws IOException {
        Folder project = project();
        link(name, root.resolve("decoy").toString());
        assertThat(project.run("build").status()).isEqualTo(status);
        assertThat(new Folder(root).read("decoy")).isEqualTo("untouched");
    }

    @Test
    void aLinkToTheFolderOfATargetIsRefusedAlsoWhereOneFileChanges() throws IOException {
        Folder project = project().with("elsewhere/o", "earlier");
        link("out/s", "../elsewhere");
        assertThat(project.run("build").err()).contains("error[file/unwritable]", "out/s is a link");
        assertThat(project.read("elsewhere/o")).isEqualTo("earlier");
    }

    @Test
    void noSecretReachesGoldenByALinkOrByTheNameOfAStack() throws IOException {
        Folder project = project("environments: {dev: []}").with("golden/s/.gitkeep", "");
        link("out/s", "../golden/s");
        assertThat(project.run("build").err()).contains("cannot write into golden/");
        project.with("stackc.yaml", "stacks: {golden: {files: {o: t.j2}}}");
        assertThat(project.run("build", "--out", ".").err()).contains("cannot write into golden/");
        assertThat(project.has("golden/s/dev") || project.has("golden/o")).isFalse();
    }

    @Test
    void anUntrustedProjectCannotRedirectItsOutputFolder() throws IOException {
        Folder project = project().with(".git/config", "");
        link("out", ".git");
        link("result", "../decoy");
        assertThat(project.run("build", "--untrusted").err()).contains("error[confinement]: out is a link");
        assertThat(project.run("render", "t.j2", "-o", "result", "--untrusted").err())
                .contains("error[confinement]: result is a link");
        assertThat(project.has(".git/s")).isFalse();
        assertThat(project.run("build").status()).isZero();
    }

    @Test
    void renderToALinkToStandardOutputPrints() throws IOException {
        Folder project = project();
        link("stdout", "/dev/stdout");
        assertThat(project.run("render", "t.j2", "-o", "stdout")).isEqualTo(new Run(0, "text\n", ""));
        assertThat(project.run("render", "t.j2", "-o", "/dev/null")).isEqualTo(new Run(0, "", ""));
    }

    /** Processes, since threads are kept apart by other means. Each leaves files that the others do not have. */
    @Test
    void updatesAtTheSameTimeLeaveTheFilesOfOne() throws Exception {
        StringBuilder files = new StringBuilder("stacks:\n  s:\n    files:\n");
        for (int i = 0; i < 120; i++) {
            files.append("      d%d/f%d: {template: t.j2, when: 'writer | int != %d'}\n".formatted(i % 5, i, i % 3));
        }
        Folder project = project().with("stackc.yaml", files.toString()).with("t.j2", "{{ writer }}");
        List<Process> writers = new ArrayList<>();
        for (int writer = 0; writer < 3; writer++) {
            writers.add(new ProcessBuilder(
                            Path.of(System.getProperty("java.home"), "bin", "java")
                                    .toString(),
                            "-XX:TieredStopAtLevel=1",
                            "-cp",
                            System.getProperty("java.class.path"),
                            Main.class.getName(),
                            "check",
                            "--update",
                            "-C",
                            project.root().toString(),
                            "-e",
                            "writer=" + writer)
                    .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                    .redirectError(ProcessBuilder.Redirect.INHERIT)
                    .start());
        }
        for (Process writer : writers) {
            assertThat(writer.waitFor()).isZero();
        }
        String last = project.read(project.has("golden/s/d0/f0") ? "golden/s/d0/f0" : "golden/s/d1/f1");
        assertThat(project.diagnostics("check", "-e", "writer=" + last)).isEmpty();
        assertThat(project.has("golden/.stackc")).isFalse();
    }
}
