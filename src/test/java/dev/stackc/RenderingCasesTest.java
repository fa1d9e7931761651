package dev.stackc;

import static org.assertj.core.api.Assertions.assertThat;

import dev.stackc.compiler.Compilation;
import dev.stackc.compiler.Compiler;
import dev.stackc.compiler.Options;
import dev.stackc.compiler.Request;
import dev.stackc.document.JsonReader;
import dev.stackc.document.Node;
import dev.stackc.source.Diagnostic;
import dev.stackc.source.SourceFile;
import dev.stackc.testing.Folder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;

/**
 * Renders each case in {@code src/test/resources/cases}. The answers are Ansible's and OpenTofu's, from the oracle.
 * A case that fails has our {@code rule} for its first error, and in {@code at} its file and line.
 */
class RenderingCasesTest {
    @TestFactory
    Stream<DynamicTest> agreesWithTheReference(@TempDir Path scratch) throws IOException {
        List<DynamicTest> tests = new ArrayList<>();
        try (Stream<Path> files = Files.walk(Path.of("src/test/resources/cases"))) {
            for (Path file : files.filter(each -> each.toString().matches(".*\\b(jinja|terraform)\\W[^/]*\\.jsonl"))
                    .sorted()
                    .toList()) {
                for (String line : Files.readAllLines(file)) {
                    Node testCase = JsonReader.read(SourceFile.of(file.toString(), line))
                            .root();
                    Folder folder = new Folder(scratch.resolve("case" + tests.size()));
                    tests.add(DynamicTest.dynamicTest(testCase.get("name").string(), () -> check(testCase, folder)));
                }
            }
        }
        assertThat(tests).isNotEmpty();
        return tests.stream();
    }

    private static void check(Node testCase, Folder folder) {
        String name = testCase.get("name").string();
        String text = testCase.get("template").string();
        Compilation result = compile(testCase, text, folder);
        if (testCase.get("error") == null) {
            assertThat(errors(result)).as(name).isEmpty();
            assertThat(result.artifacts().get(0).text())
                    .as(name)
                    .isEqualTo(testCase.get("expected").string());
            return;
        }
        String rule = testCase.get("rule").string();
        String at = testCase.get("at").string();
        assertThat(errors(result)).as(name).first().isEqualTo(rule + " " + at);
        // A fault that has lost its place is reported at line 1 too, so it must move when its line does.
        if (at.equals(template(testCase) + ":1") && !text.startsWith("#jinja2:")) {
            String blank = name.startsWith("terraform/") ? "${\"\"}\n" : "{# #}\n";
            assertThat(errors(compile(testCase, blank + text, folder)))
                    .as(name)
                    .first()
                    .isEqualTo(rule + " " + template(testCase) + ":2");
        }
    }

    private static List<String> errors(Compilation result) {
        return result.diagnostics().stream()
                .filter(Diagnostic::isError)
                .map(error -> error.rule() + " " + error.span().location())
                .toList();
    }

    private static String template(Node testCase) {
        return testCase.get("name").string().startsWith("terraform/") ? "play/template.tftpl" : "play/template.j2";
    }

    private static Compilation compile(Node testCase, String text, Folder folder) {
        String template = template(testCase);
        Node vars = testCase.get("vars");
        folder.with(
                        "stackc.yaml",
                        "stacks: {case: {vars: [vars.yml], files: {result: {kind: text, template: " + template + "}}}}")
                .with("vars.yml", vars == null || vars.isNull() ? "" : vars.string())
                .with(template, text);
        if (testCase.get("files") != null) {
            testCase.get("files")
                    .entries()
                    .forEach(file ->
                            folder.with("play/" + file.name(), file.value().string()));
        }
        Compiler compiler = Compiler.open(folder.root(), Options.defaults().in(folder.root(), Map.of()));
        return compiler.compile(compiler.project().targets().get(0), Request.REAL);
    }
}
