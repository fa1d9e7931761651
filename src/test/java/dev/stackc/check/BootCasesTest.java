package dev.stackc.check;

import static org.assertj.core.api.Assertions.assertThat;

import dev.stackc.testing.Folder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;

class BootCasesTest {
    @TestFactory
    Stream<DynamicTest> eachCaseGetsExactlyItsFindings(@TempDir Path scratch) throws IOException {
        String[] cases = Files.readString(Path.of("src/test/resources/checks/boot.cases"))
                .split("(?m)^=== ", -1);
        return IntStream.range(1, cases.length)
                .mapToObj(n -> DynamicTest.dynamicTest(
                        cases[n].lines().findFirst().orElseThrow(),
                        () -> check(cases[n], scratch.resolve("case" + n))));
    }

    private static void check(String text, Path root) {
        Folder folder = new Folder(root);
        List<String> names = new ArrayList<>();
        List<String> expected = new ArrayList<>();
        String[] files = text.split("(?m)^--- ", -1);
        for (int i = 1; i < files.length; i++) {
            List<String> lines = files[i].lines().toList();
            List<String> content = new ArrayList<>();
            for (String line : lines.subList(1, lines.size())) {
                if (line.startsWith("#^ ")) {
                    expected.add(line.substring(3) + " " + lines.get(0) + ":" + content.size());
                } else {
                    content.add(line);
                }
            }
            names.add(lines.get(0));
            folder.with(lines.get(0), spelledOut(String.join("\n", content) + "\n"));
        }
        List<String> found = names.contains("stackc.yaml")
                ? folder.diagnostics("build")
                : folder.diagnostics("validate", names.get(0));
        assertThat(found.stream().map(each -> each.replaceFirst("(?s)^\\w+ (\\S+ [^:]+:\\d+).*", "$1")))
                .as(String.join("\n", found))
                .containsExactlyInAnyOrderElementsOf(expected);
    }

    private static String spelledOut(String text) {
        return text.replace("<CR>", "\r")
                .replace("<SP>", " ")
                .replace("<NBSP>", "\u00a0")
                .replace("<BOM>", "\ufeff");
    }

    @Test
    void textThatOneLanguageTakesFromTheNextGetsItsMend(@TempDir Path root) {
        Folder project = new Folder(root)
                .with(
                        "stackc.yaml",
                        "stacks: {a: {files: {a.yaml: a.j2}}, b: {files: {b.yaml: b.j2}}, c: {files: {c.sh: c.tftpl}}}")
                .with("a.j2", "password: '{{resolve:ssm:/shop/password}}'\n")
                .with("b.j2", "Resources: {Q: {Type: AWS::SQS::Queue, Properties: {QueueName: !Sub '${HOME}'}}}\n")
                .with("c.tftpl", "echo ${X:-y}\n");
        assertThat(project.run("build", "--format", "json")
                        .json()
                        .get("diagnostics")
                        .items())
                .map(found -> found.get("rule").string() + " "
                        + found.get("line").toValue().str() + " "
                        + found.toValue().str())
                .satisfiesExactly(
                        a -> assertThat(a).startsWith("template/syntax 1").contains("{% raw %}", "engine: copy"),
                        b -> assertThat(b)
                                .startsWith("cloudformation/unknown-reference 1")
                                .contains("${!HOME}"),
                        c -> assertThat(c).startsWith("template/syntax 1").contains("$${X:-y}"));
    }
}
