package dev.stackc.playbook;

import static org.assertj.core.api.Assertions.assertThat;

import dev.stackc.document.JsonReader;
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

/**
 * Model-written playbooks, each with the files that ansible-core 2.20.3 wrote for it, or the fact that it failed. A failure's
 * {@code at} is the innermost origin that Ansible prints; where that is a whole task or file, or nothing, it is the line
 * of what Ansible's message names. Its {@code rule} is the one whose text describes that message.
 */
class PlaybookCasesTest {
    @TempDir
    Path scratch;

    @TestFactory
    Stream<DynamicTest> writesWhatAnsibleWrote() throws IOException {
        List<DynamicTest> tests = new ArrayList<>();
        for (String file : List.of("repositories.jsonl", "keywords.jsonl")) {
            for (String line : Files.readAllLines(Path.of("src/test/resources/cases/playbooks", file))) {
                Node example = JsonReader.read(SourceFile.of(file, line)).root();
                Folder folder = new Folder(scratch.resolve("case" + tests.size()));
                tests.add(DynamicTest.dynamicTest(example.get("name").string(), () -> check(example, folder)));
            }
        }
        return tests.stream();
    }

    private static void check(Node example, Folder folder) throws IOException {
        example.get("files")
                .entries()
                .forEach(file -> folder.with(file.name(), file.value().string()));
        folder.with(
                "stackc.yaml",
                "stacks:\n  s:\n    playbook: site.yml\n"
                        + (folder.has("inventory") ? "    inventory: inventory\n" : ""));
        Node extra = example.get("extra_vars");
        List<String> errors =
                folder
                        .diagnostics(
                                "build",
                                "-e",
                                "out=/out",
                                "-e",
                                extra == null ? "{}" : extra.span().text())
                        .stream()
                        .filter(diagnostic -> diagnostic.startsWith("error"))
                        .toList();
        if (example.get("error") != null) {
            assertThat(errors)
                    .singleElement()
                    .asString()
                    .startsWith("error " + example.get("rule").string() + " "
                            + example.get("at").string() + ":");
            return;
        }
        assertThat(errors).isEmpty();
        Map<String, String> expected = new TreeMap<>();
        example.get("expected")
                .entries()
                .forEach(file -> expected.put(file.name(), file.value().string()));
        assertThat(written(folder.root().resolve("out/s"))).isEqualTo(expected);
    }

    static Map<String, String> written(Path out) throws IOException {
        Map<String, String> files = new TreeMap<>();
        try (Stream<Path> paths = Files.exists(out) ? Files.walk(out) : Stream.of()) {
            for (Path path : paths.filter(Files::isRegularFile).toList()) {
                files.put(out.relativize(path).toString(), Files.readString(path));
            }
        }
        return files;
    }
}
