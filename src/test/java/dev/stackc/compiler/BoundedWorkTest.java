package dev.stackc.compiler;

import static dev.stackc.testing.Projects.oneFile;
import static org.assertj.core.api.Assertions.assertThat;

import dev.stackc.testing.Folder;
import dev.stackc.testing.Run;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.Base64;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Small inputs that would make a stage after the render run for hours. */
class BoundedWorkTest {
    @TempDir
    Path root;

    @Test
    void aPackedFileThatAliasesNameAgainAndAgain() throws IOException {
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        try (OutputStream out = new GZIPOutputStream(packed)) {
            out.write(new byte[20_000_000]);
        }
        String entry = "- {path: /opt/blob, encoding: gzip+base64, content: %s}\n";
        String text = "#cloud-config\nwrite_files:\n"
                + entry.formatted("&blob " + Base64.getEncoder().encodeToString(packed.toByteArray()))
                + entry.formatted("*blob").repeat(3000);
        assertThat(new Folder(root).with("u", text).diagnostics("validate", "u"))
                .filteredOn(line -> line.startsWith("error"))
                .singleElement()
                .asString()
                .startsWith("error limit u:1:")
                .contains("steps");
    }

    @Test
    void aLongTextThatAliasesNameAgainAndAgain() {
        String text = "a: &long " + "x".repeat(1_000_000) + "\nb: [" + "*long, ".repeat(100_000) + "]";
        assertThat(new Folder(root).with("f.yaml", text).diagnostics("validate", "f.yaml"))
                .singleElement()
                .asString()
                .startsWith("error limit f.yaml:2:")
                .contains("aliases expanded");
    }

    @Test
    void aRepeatOverFiveLongLists() {
        Folder project = oneFile(root, "stack.yaml", "", """
                heat_template_version: rocky
                resources:
                  all:
                    type: OS::Heat::Value
                    properties:
                      value:
                        repeat:
                          template: ABCDE
                          for_each: {{ dict('ABCDE' | product([range(200) | map('string') | list])) | to_json }}
                """);
        assertThat(project.run("build").status()).isZero();
        Run diff = project.with("empty.yaml", "heat_template_version: rocky")
                .run("diff", "empty.yaml", "out/s/stack.yaml");
        assertThat(diff.out() + diff.err()).contains("not expanded", "STACKC_MAX_EXPANSION");
    }

    @Test
    void aChangeAtEachLevelOfAListThatDoubles() {
        String stack = IntStream.range(1, 60)
                .mapToObj(n -> "  v%d: {type: OS::Heat::Value, properties: {value: [LAST, LAST, N]}}\n"
                        .formatted(n)
                        .replace("LAST", "{get_attr: [v" + (n - 1) + ", value]}"))
                .collect(Collectors.joining(
                        "",
                        "heat_template_version: rocky\nresources:\n  v0: {type: OS::Heat::Value, properties: {value: x}}\n",
                        ""));
        Folder files = new Folder(root).with("a.yaml", stack.replace("N", "1")).with("b.yaml", stack.replace("N", "2"));
        assertThat(files.diagnostics("diff", "a.yaml", "b.yaml"))
                .singleElement()
                .asString()
                .startsWith("error limit b.yaml:")
                .contains("steps");
    }

    @Test
    void importsThatDoubleFortyTimes() {
        Folder folder = playbook("one", "import_tasks: t0.yml").with("t40.yml", "- debug:");
        for (int n = 0; n < 40; n++) {
            folder.with("t" + n + ".yml", ("- import_tasks: t" + (n + 1) + ".yml\n").repeat(2));
        }
        assertThat(folder.diagnostics("build"))
                .singleElement()
                .asString()
                .matches("error limit t\\d+.yml:.* unrolls to");
    }

    @Test
    void aTaskWithALoopOfAMillion() {
        assertThat(playbook("one", "{add_host: {name: 'h{{ item }}'}, loop: '{{ range(1000000) | list }}'}")
                        .diagnostics("build"))
                .singleElement()
                .asString()
                .matches("error limit site.yml:3:.* unrolls to");
    }

    @Test
    void aLargeFileOnEachOfThousandsOfHostsEvenWhereErrorsAreIgnored() {
        assertThat(playbook("h[1:10000]", "{copy: {src: large, dest: /etc/large}, ignore_errors: true}")
                        .with("large", "x".repeat(1_000_000))
                        .diagnostics("build"))
                .singleElement()
                .asString()
                .matches("error limit site.yml:3:.* steps");
    }

    private Folder playbook(String hosts, String task) {
        return new Folder(root)
                .with("stackc.yaml", "stacks: {s: {playbook: site.yml, inventory: hosts}}")
                .with("hosts", hosts + "\n")
                .with("site.yml", "- hosts: all\n  tasks:\n    - " + task);
    }

    @Test
    void aMimeHeaderOfThousandsOfParameters() {
        String archive = "Content-Type: multipart/mixed; boundary=b\nMIME-Version: 1.0\n\n--b\n"
                + "Content-Type: text/x-shellscript" + ";\n a=b".repeat(30_000) + "\n\n#!/bin/sh\n--b--\n";
        assertThat(new Folder(root).with("user-data", archive).diagnostics("validate", "user-data"))
                .singleElement()
                .asString()
                .startsWith("error limit user-data:4:");
    }

    @Test
    void moreFindingsThanAnyoneReads() {
        Run run = new Folder(root).with("f.yaml", "a: 1\n".repeat(100_010)).run("validate", "f.yaml");
        assertThat(run.status()).isEqualTo(1);
        assertThat(run.err()).contains("STACKC_MAX_FINDINGS").endsWith("1 error, 100000 warnings\n");
    }

    @Test
    void aGoldenFileWithItsLinesInAnotherOrder() {
        String shuffled = IntStream.range(0, 60_000)
                .mapToObj(n -> n * 7919 % 60_000 + "\n")
                .collect(Collectors.joining());
        Folder project =
                oneFile(root, "o", "", "{{ range(60000) | join('\n') }}\n").with("golden/s/o", shuffled);
        assertThat(project.diagnostics("check")).singleElement().asString().startsWith("error golden/differs t.j2:1:");
    }

    @Test
    void tensOfThousandsOfWarningsBesideASecret() {
        oneFile(root, "o.yaml", "", "key: {{ key }}\n" + "again: 1\n".repeat(30_001), "secrets: {key: {env: KEY}}");
        Run run = Run.with(root, Map.of("KEY", "marmoset"), "build");
        assertThat(run.status()).isZero();
        assertThat(run.err())
                .startsWith("warning[yaml/duplicate-key]")
                .contains("--> t.j2:3:1")
                .endsWith("0 errors, 30000 warnings\n");
    }

    @Test
    void thousandsOfFaultsOnOneLineKeepTheirColumnsAndPaths() {
        String pairs = IntStream.range(1000, 9000)
                .mapToObj(n -> "😀" + n + ": 1, 😀" + n + ": 2, ")
                .collect(Collectors.joining());
        Run run = new Folder(root).with("f.yaml", "a: {" + pairs + "}").run("validate", "f.yaml");
        assertThat(run.err())
                .contains("--> f.yaml:1:" + (15 + 20 * 7999) + "\n", "= at a.😀2500\n")
                .endsWith("8000 warnings\n");
    }
}
