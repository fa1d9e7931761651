package dev.stackc.review.base;

import static org.assertj.core.api.Assertions.assertThat;

import dev.stackc.scaffold.ProjectUpgrade;
import dev.stackc.source.SourceFile;
import dev.stackc.testing.Folder;
import dev.stackc.testing.Run;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BaseTest {
    private static final String PROJECT = """
            stacks:
              s:
                files: {stack.yaml: stack.yaml, run.sh: {template: boot.sh, mode: "0644"}}
                environments: {dev: [], prod: []}
                deploy: {parameters: {size: 8, password: hunter22}, environment_files: [env.yaml]}
            """;

    @TempDir
    Path root;

    private static Folder project(Path folder, String header) {
        return new Folder(folder)
                .with("stackc.yaml", header + PROJECT)
                .with("boot.sh", "#!/bin/sh\n")
                .with("motd", "hello\n")
                .with("env.yaml", "parameters:\n  token: |\n    opensesame\n  salt: a # why\n")
                .with("stack.yaml", """
                heat_template_version: 2018-08-31
                parameters:
                  size: {type: number}
                  salt: {type: string}
                  password: {type: string, hidden: true}
                  token: {type: string, hidden: true}
                resources:
                  key: {type: OS::Heat::RandomString, properties: {length: {get_param: size}, salt: {get_param: salt}}}
                  login: {type: OS::Heat::RandomString, properties: {salt: {list_join: ['', [{get_param: password}, {get_param: token}]]}}}
                  motd: {type: OS::Heat::SoftwareConfig, properties: {config: {get_file: motd}}}
                """);
    }

    private Folder recorded() {
        Folder folder = project(root, "version: 2\nname: shop\n");
        assertThat(folder.diagnostics("check", "--update")).isEmpty();
        return folder;
    }

    private static void edit(Folder folder, String path, String from, String to) {
        folder.with(path, folder.read(path).replace(from, to));
    }

    private static void git(Path folder, String arguments) throws Exception {
        ProcessBuilder git = new ProcessBuilder(
                ("git -c user.name=test -c user.email=test@example.com -c commit.gpgsign=false " + arguments)
                        .split(" ", -1));
        assertThat(git.directory(folder.toFile())
                        .redirectErrorStream(true)
                        .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                        .start()
                        .waitFor())
                .isZero();
    }

    private void commit() throws Exception {
        git(root, "init");
        git(root, "add --all");
        git(root, "commit --allow-empty --message before");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            stackc.yaml | size: 8    | size: 9    | stackc.yaml:4 | ! key
            stackc.yaml | hunter22   | hunter23   | stackc.yaml:4 | ! login
            stackc.yaml | "0644"     | "0755"     | stackc.yaml:4 | new mode 0755
            env.yaml    | salt: a    | salt: b    | env.yaml:4    | ! key
            env.yaml    | opensesame | opensesamy | env.yaml:2    | ! login
            motd        | hello      | hullo      | motd:1        | ! motd
            """)
    void anythingThatIsDeployedFailsCheckAndShowsInDiff(
            String path, String from, String to, String place, String change) throws Exception {
        Folder folder = recorded();
        commit();
        edit(folder, path, from, to);

        assertThat(folder.diagnostics("check", "s/dev"))
                .singleElement()
                .asString()
                .startsWith("error golden/differs " + place + ":");
        assertThat(folder.run("diff").out()).contains(change).doesNotContain("hunter2", "opensesam", "note:");
        folder.run("check", "--update");
        assertThat(folder.run("diff", "--exit-code").status()).isZero();
        assertThat(folder.run("diff", "--base", "HEAD").out()).contains(change).doesNotContain("hunter2", "opensesam");
    }

    @Test
    void noHiddenValueIsRecorded() throws IOException {
        Folder folder = recorded();
        try (Stream<Path> files = Files.walk(root.resolve("golden"))) {
            assertThat(files.filter(Files::isRegularFile).map(file -> folder.read(file.toString())))
                    .hasSize(10)
                    .noneMatch(text -> text.contains("hunter") || text.contains("sesame"));
        }
        assertThat(folder.read("golden/s/dev/_deploy/files/env.yaml")).endsWith("\n  salt: a # why\n");
    }

    @Test
    void aRemovedTargetIsAChange() throws Exception {
        Folder folder = recorded();
        commit();
        edit(folder, "stackc.yaml", ", prod: []", "");
        for (Run run : List.of(
                folder.run("diff", "--exit-code"), folder.run("diff", "s/prod", "--exit-code", "--base", "HEAD"))) {
            assertThat(run.status()).isEqualTo(1);
            assertThat(run.out()).contains("s/prod: the target is removed", "- key (OS::Heat::RandomString): removed");
        }
    }

    @Test
    void aProjectMayLieInASubfolderOrBeNew() throws Exception {
        commit();
        Folder folder = project(root.resolve("infra"), "");
        assertThat(folder.run("diff", "--base", "HEAD").out()).contains("s/dev: the target is added");
        commit();

        folder.with("untracked.yaml", "a: 1");
        assertThat(folder.run("diff", "--base", "HEAD", "--exit-code", "-e", "@untracked.yaml")
                        .status())
                .isZero();
    }

    @Test
    void aMissingBaseGetsOneLine() throws Exception {
        Folder folder = project(root, "");
        assertThat(folder.diagnostics("diff", "--base", "HEAD"))
                .singleElement()
                .asString()
                .contains("error usage", "needs a git repository");
        commit();
        commit();
        assertThat(folder.diagnostics("diff", "--base=--all"))
                .singleElement()
                .asString()
                .contains("error usage", "git has no revision");
        git(root, "clone --depth 1 " + root.toUri() + " shallow");
        assertThat(new Folder(root.resolve("shallow")).diagnostics("diff", "--base", "HEAD~1"))
                .singleElement()
                .asString()
                .contains("error usage", "shallow clone");
    }

    @Test
    void aBaseThatDoesNotCompileIsNeverUnchanged() throws Exception {
        Folder folder = project(root, "").with("boot.sh", "\n{{ absent }}");
        commit();
        folder.with("boot.sh", "");
        Run run = folder.run("diff", "s/dev", "--base", "HEAD", "--format", "json");
        assertThat(run.diagnostics())
                .singleElement()
                .asString()
                .startsWith("error template/undefined boot.sh:2:4 the base does not compile");
        assertThat(run.json().get("changed").toValue().truthy()).isTrue();
    }

    @Test
    void aRevisionIsConfinedLikeTheDisk() throws Exception {
        Folder folder = project(root.resolve("infra"), "");
        new Folder(root).with("outside", "text");
        Files.delete(root.resolve("infra/boot.sh"));
        Files.createSymbolicLink(root.resolve("infra/boot.sh"), Path.of("../outside"));
        commit();
        Files.delete(root.resolve("infra/boot.sh"));
        folder.with("boot.sh", "");
        assertThat(folder.diagnostics("diff", "s/dev", "--base", "HEAD"))
                .singleElement()
                .asString()
                .startsWith("error confinement stackc.yaml:3:");
    }

    @Test
    void twoFilesNeedNoProject() {
        String bucket = "Resources: {A: {Type: AWS::S3::Bucket, Properties: {BucketName: one}}}";
        assertThat(new Folder(root)
                        .with("a.yaml", bucket)
                        .with("b.yaml", bucket.replace("one", "two"))
                        .run("diff", "a.yaml", "b.yaml")
                        .out())
                .contains("! A (AWS::S3::Bucket): replaced  [LOSES DATA: BUCKET]");
    }

    @Test
    void migrateChangesNoOutputAndThenNothing() {
        Folder folder = project(root, "# The shop.\n");
        assertThat(folder.diagnostics("migrate")).first().asString().startsWith("error golden/missing stack.yaml:1:");
        assertThat(folder.has("golden")).isFalse();
        folder.run("check", "--update");

        assertThat(folder.run("migrate", "--name", "shop").status()).isZero();
        assertThat(folder.read("stackc.yaml")).isEqualTo("# The shop.\nversion: 2\nname: shop\n\n" + PROJECT);
        assertThat(folder.diagnostics("check", "--strict")).isEmpty();
        assertThat(folder.run("migrate").out()).isEqualTo("the project has version 2 already\n");
    }

    @Test
    void migrateKeepsTheLayoutOfAnyProjectFile() {
        Map.of(
                        "version: 1  # old\r\nstacks: {}\r\n",
                        "version: 2  # old\r\nname: x\r\nstacks: {}\r\n",
                        "\uFEFFstacks: {}\n",
                        "\uFEFFversion: 2\nname: x\n\nstacks: {}\n",
                        "---\n# Of the stacks.\nstacks: {}\nname: own\n",
                        "---\nversion: 2\n\n# Of the stacks.\nstacks: {}\nname: own\n",
                        "{\"stacks\": {}}",
                        "{\"version\": 2, \"name\": \"x\", \"stacks\": {}}")
                .forEach((before, after) -> assertThat(ProjectUpgrade.text(SourceFile.of("stackc.yaml", before), "x"))
                        .isEqualTo(after));
    }
}
