package dev.stackc.cli;

import static dev.stackc.testing.Projects.oneFile;
import static org.assertj.core.api.Assertions.assertThat;

import dev.stackc.testing.Folder;
import dev.stackc.testing.Run;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BuildAndCheckTest {
    @TempDir
    Path root;

    @Test
    void aFailedTargetKeepsItsEarlierOutputAndStopsNoOther() {
        Folder project = oneFile(root, "first: f.j2, o", "n: 1", "{{ 6 // n }}", "environments: {a: [a.yml], b: []}")
                .with("a.yml", "")
                .with("f.j2", "{{ n }}");
        project.run("build");
        Run run = project.with("v.yml", "n: 2").with("a.yml", "n: 0").run("build");
        assertThat(run.status()).isEqualTo(1);
        assertThat(run.out()).isEqualTo("s/a: failed\ns/b: 2 files in out/s/b\n");
        assertThat(Stream.of("a/first", "a/o", "b/first", "b/o").map(path -> project.read("out/s/" + path)))
                .containsExactly("1", "6", "2", "3");
    }

    @Test
    void buildRemovesOnlyWhatItWrote() {
        oneFile(root, "deep/old", "", "x").with("out/s/mine/notes", "mine").run("build");
        Folder project = oneFile(root, "new", "", "x");
        project.run("build");
        assertThat(root.resolve("out/s").toFile().list()).containsExactlyInAnyOrder("new", "mine");
        assertThat(project.read("out/s/mine/notes")).isEqualTo("mine");
    }

    @Test
    void aSwapThatWasCutShortIsUndoneByTheNextBuild() throws IOException {
        Folder project = oneFile(root, "o", "", "x");
        project.run("build");
        project.with("out/s/notes", "mine").with("out/.stackc/target-s/new/o", "half");
        Files.move(root.resolve("out/s"), root.resolve("out/.stackc/target-s/old"));
        assertThat(project.run("build").status()).isZero();
        assertThat(List.of(project.read("out/s/o"), project.read("out/s/notes")))
                .containsExactly("x", "mine");
    }

    @Test
    void anOutputFolderThatCannotBeMadeIsExitTwo() {
        Run run = oneFile(root, "o", "", "x").with("taken", "a file").run("build", "--out", "taken");
        assertThat(run.status()).isEqualTo(2);
        assertThat(run.err()).contains("error[file/unwritable]");
    }

    @Test
    void buildNeverWritesIntoGolden() {
        Folder project = oneFile(root, "o", "", "x");
        assertThat(project.run("build", "--out", "./golden").err()).contains("it cannot write into golden/");
        assertThat(project.has("golden")).isFalse();
    }

    @Test
    void modeAndCopyAreHonoured() throws IOException {
        Folder project = new Folder(root)
                .with("stackc.yaml", "stacks: {s: {files: {run: {template: t, engine: copy, mode: '0750'}}}}")
                .with("t", "{{ as is }}\r\n");
        project.run("build");
        assertThat(project.read("out/s/run")).isEqualTo("{{ as is }}\r\n");
        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(root.resolve("out/s/run"))))
                .isEqualTo("rwxr-x---");
    }

    @Test
    void checkFailsOnAMissingAChangedAndAStaleGoldenFile() {
        Folder project = oneFile(root, "o", "a: 1", "same\n{{ a }}\n");
        assertThat(project.diagnostics("check"))
                .containsExactly("error golden/missing t.j2:1:1 there is no golden/s/o");
        assertThat(project.has("golden")).isFalse();
        assertThat(project.run("check", "--update").status()).isZero();
        assertThat(root.resolve("golden").toFile().list()).containsExactly("s");
        assertThat(project.run("check", "-e", "a=2").out())
                .isEqualTo("--- golden/s/o\n+++ out/s/o\n@@ -1,2 +1,2 @@\n same\n-1\n+2\ns: differs\n");
        assertThat(project.with("golden/s/old", "x").diagnostics("check"))
                .containsExactly("error golden/stale golden/s/old:1:1 golden/s/old has no output");
        assertThat(project.run("check", "--update").out()).contains("removed golden/s/old");
        assertThat(project.run("check").status()).isZero();
        assertThat(project.with("golden/gone/o", "x").diagnostics("check"))
                .containsExactly("error golden/stale golden/gone/o:1:1 golden/gone belongs to no target");
    }

    @Test
    void aMissingFinalNewlineShowsInTheDiff() {
        assertThat(oneFile(root, "o", "", "x")
                        .with("golden/s/o", "x\n")
                        .run("check")
                        .out())
                .contains("-x\n+x\n\\ No newline at end of file\n");
    }

    @Test
    void usageErrorsAreExitTwoAndStillJson() {
        Folder project = oneFile(root, "o", "", "x", "environments: {prod: []}");
        for (List<String> arguments : List.of(
                List.of("build", "s/pord"),
                List.of("biuld"),
                List.of("build", "--strcit"),
                List.of("build", "-C", "nowhere"))) {
            Run run = project.run(Stream.concat(arguments.stream(), Stream.of("--format", "json"))
                    .toArray(String[]::new));
            assertThat(run.status()).isEqualTo(2);
            assertThat(run.diagnostics()).singleElement().asString().startsWith("error usage");
        }
        assertThat(project.run("build", "s/pord").err()).contains("did you mean \"s/prod\"?");
        assertThat(project.run("list").out()).isEqualTo("s/prod\n");
        assertThat(project.run("--version").out()).matches("stackc \\d+\\.\\d+\\.\\d+\n");
    }

    @Test
    void everyFaultOfTheProjectFileIsReportedAtOnce() {
        Folder project = new Folder(root).with("stackc.yaml", """
                stacks:
                  s:
                    enviroments: {}
                    files:
                      ../escape: t.j2
                      b: {template: t.j2, kind: hot, mode: rw}
                rules: {yaml/duplicate-keys: error, limit: off}
                """);
        assertThat(project.diagnostics("list"))
                .map(found -> found.replaceFirst(" one of .*", ""))
                .containsExactly(
                        "error project/unknown-key stackc.yaml:3:5 \"enviroments\" is not a key of a stack",
                        "error project/invalid stackc.yaml:5:7 the output path \"../escape\" leaves the target's folder",
                        "error project/invalid stackc.yaml:6:33 kind must be",
                        "error project/invalid stackc.yaml:6:44 mode must be three octal digits, such as \"0644\"",
                        "error project/invalid stackc.yaml:7:9 \"yaml/duplicate-keys\" is not a rule",
                        "error project/invalid stackc.yaml:7:37 \"limit\" leaves nothing to go on with, so it is always an error");
        assertThat(project.run("list").err()).contains("did you mean \"environments\"?");
    }

    @Test
    void renderWritesAFileOnlyWhenItSucceeds() {
        Folder folder = new Folder(root).with("t.tftpl", "${a} $${b}").with("o", "earlier");
        assertThat(folder.run("render", "t.tftpl", "-o", "o").status()).isEqualTo(1);
        assertThat(folder.read("o")).isEqualTo("earlier");
        folder.run("render", "t.tftpl", "-o", "o", "-e", "a=1");
        assertThat(folder.read("o")).isEqualTo("1 ${b}");
    }
}
