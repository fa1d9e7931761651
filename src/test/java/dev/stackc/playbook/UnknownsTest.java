package dev.stackc.playbook;

import static org.assertj.core.api.Assertions.assertThat;

import dev.stackc.document.Document;
import dev.stackc.document.JsonWriter;
import dev.stackc.document.ListNode;
import dev.stackc.document.Node;
import dev.stackc.source.SourceFile;
import dev.stackc.testing.Folder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;

/** What stackc does where it cannot do what Ansible would. */
class UnknownsTest {
    @TempDir
    Path scratch;

    @TestFactory
    Stream<DynamicTest> guessesNothing() throws IOException {
        String text = Files.readString(Path.of("src/test/resources/cases/playbooks/unknowns.yaml"));
        List<Node> cases = Document.parse(SourceFile.of("cases", text)).root().items();
        return cases.stream()
                .map(each -> DynamicTest.dynamicTest(
                        each.get("name").string(),
                        () -> check(each, new Folder(scratch.resolve("case" + cases.indexOf(each))))));
    }

    private static void check(Node example, Folder folder) throws IOException {
        part(example, "files")
                .entries()
                .forEach(file -> folder.with(file.name(), file.value().string()));
        folder.with(
                        "site.yml",
                        "- hosts: localhost\n  tasks:\n"
                                + example.get("tasks").string().indent(4) + text(example, "plays"))
                .with(
                        "values.json",
                        example.get("values") == null
                                ? "{}"
                                : JsonWriter.compact(example.get("values").toValue()))
                .with(
                        "stackc.yaml",
                        "stacks:\n  s:\n    playbook: site.yml\n    vars: values.json\n    " + text(example, "stack"));
        List<String> expected = new ArrayList<>();
        part(example, "errors").items().forEach(each -> expected.add("error " + each.string()));
        part(example, "warnings").items().forEach(each -> expected.add("warning " + each.string()));
        assertThat(folder.diagnostics("build"))
                .map(found -> found.replaceFirst("(?s):\\d+ .*", ""))
                .containsExactlyInAnyOrderElementsOf(expected);
        Map<String, String> outputs = new TreeMap<>();
        part(example, "outputs")
                .entries()
                .forEach(file -> outputs.put(file.name(), file.value().string()));
        assertThat(PlaybookCasesTest.written(folder.root().resolve("out/s/localhost")))
                .isEqualTo(outputs);
    }

    private static Node part(Node example, String key) {
        return example.get(key) != null ? example.get(key) : new ListNode(example.span(), null, List.of());
    }

    private static String text(Node example, String key) {
        return example.get(key) == null ? "" : example.get(key).string();
    }
}
