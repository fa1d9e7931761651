package dev.stackc;

import static org.assertj.core.api.Assertions.assertThat;

import dev.stackc.compiler.Compilation;
import dev.stackc.compiler.Compiler;
import dev.stackc.compiler.Options;
import dev.stackc.compiler.Request;
import dev.stackc.document.JsonReader;
import dev.stackc.document.Node;
import dev.stackc.source.Diagnostic;
import dev.stackc.source.InternalBug;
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

/** Renders each case in {@code src/test/resources/cases}. The answers are Ansible's and OpenTofu's, from the oracle. */
class RenderingCasesTest {
    @TestFactory
    Stream<DynamicTest> agreesWithTheReference(@TempDir Path scratch) throws IOException {
        List<DynamicTest> tests = new ArrayList<>();
        try (Stream<Path> files = Files.walk(Path.of("src/test/resources/cases"))) {
            for (Path file : files.filter(each -> each.toString().endsWith(".jsonl"))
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
        String template = name.startsWith("terraform/") ? "play/template.tftpl" : "play/template.j2";
        Node vars = testCase.get("vars");
        folder.with(
                        "stackc.yaml",
                        "stacks: {case: {vars: [vars.yml], files: {result: {kind: text, template: " + template + "}}}}")
                .with("vars.yml", vars == null || vars.isNull() ? "" : vars.string())
                .with(template, testCase.get("template").string());
        if (testCase.get("files") != null) {
            testCase.get("files")
                    .entries()
                    .forEach(file ->
                            folder.with("play/" + file.name(), file.value().string()));
        }
        Compiler compiler = Compiler.open(folder.root(), Options.defaults().in(folder.root(), Map.of()));
        Compilation result = compiler.compile(compiler.project().targets().get(0), Request.REAL);
        List<Diagnostic> errors =
                result.diagnostics().stream().filter(Diagnostic::isError).toList();
        if (testCase.get("error") != null && testCase.get("error").toValue().truthy()) {
            assertThat(errors)
                    .as(name)
                    .isNotEmpty()
                    .noneMatch(error -> error.is(InternalBug.RULE) || error.span() == null);
        } else {
            assertThat(errors).as(name).isEmpty();
            assertThat(result.artifacts().get(0).text())
                    .as(name)
                    .isEqualTo(testCase.get("expected").string());
        }
    }
}
