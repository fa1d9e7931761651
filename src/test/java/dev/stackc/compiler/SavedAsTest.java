package dev.stackc.compiler;

import static org.assertj.core.api.Assertions.assertThat;

import dev.stackc.source.ByteOrderMark;
import dev.stackc.testing.Folder;
import dev.stackc.testing.Run;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;

/** Each file of a project, saved as editors save it, gives the clean file's result or a message that names the cause. */
class SavedAsTest {
    private static final Path PROJECT = Path.of("src/test/resources/saved-as");

    private record Saving(String name, String cause, Function<String, byte[]> bytes) {}

    private static final List<Saving> SAVINGS = List.of(
            new Saving("CRLF", "CRLF|carriage return|line ends", text -> utf8(text.replace("\n", "\r\n"))),
            new Saving("CR", "\\bCR\\b|carriage return|line ends", text -> utf8(text.replace("\n", "\r"))),
            new Saving("a mark", "byte-order mark", text -> utf8(ByteOrderMark.CHARACTER + text)),
            new Saving("UTF-16", "UTF-16", text -> text.getBytes(StandardCharsets.UTF_16)),
            new Saving("UTF-16 without a mark", "UTF-16", text -> text.getBytes(StandardCharsets.UTF_16LE)),
            new Saving("tabs", "\\btabs?\\b", text -> utf8(text.replaceAll("(?m)^ {2}", "\t"))),
            new Saving("no last line end", "line end", text -> utf8(text.stripTrailing())));

    private static byte[] utf8(String text) {
        return text.getBytes(StandardCharsets.UTF_8);
    }

    @TestFactory
    Stream<DynamicTest> eachFile(@TempDir Path scratch) throws IOException {
        List<String> names;
        try (Stream<Path> paths = Files.walk(PROJECT)) {
            names = paths.filter(Files::isRegularFile)
                    .map(path -> PROJECT.relativize(path).toString())
                    .sorted()
                    .toList();
        }
        Folder project = new Folder(scratch);
        for (String name : names) {
            project.with(name, Files.readString(PROJECT.resolve(name)));
        }
        Run clean = check(project);
        // The findings and the new golden files are in it, so a file that was passed over would change it.
        assertThat(clean.out())
                .contains(
                        "from-yaml from-json from-tfvars",
                        "5432 80",
                        "from-ini from-ini-group from-group-vars from-yaml-inventory");
        assertThat(clean.err()).contains("\"data\" breaks policy/small").doesNotContain("held-back");
        return names.stream()
                .flatMap(name -> SAVINGS.stream()
                        .map(saving -> DynamicTest.dynamicTest(
                                name + " with " + saving.name(), () -> compare(project, name, saving, clean))));
    }

    private static void compare(Folder project, String name, Saving saving, Run clean) throws IOException {
        String text = project.read(name);
        try {
            Files.write(project.root().resolve(name), saving.bytes().apply(text));
            Run run = check(project);
            if (!gist(run).equals(gist(clean))) {
                assertThat(run.err()).as("%s", gist(run)).containsPattern(saving.cause());
            }
        } finally {
            project.with(name, text);
        }
    }

    private static Run check(Folder project) {
        return project.run("check", "--baseline", "baseline.json");
    }

    /** The faults and the values. How a template or an attached file was saved shows in the output, as in Ansible. */
    private static List<String> gist(Run run) {
        return (run.out() + run.err())
                .lines()
                .filter(line -> line.matches("(error|warning)\\[.*|.*(from-|5432).*"))
                .map(line -> line.replaceAll("[^ -~]", ""))
                .toList();
    }
}
