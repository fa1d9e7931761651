package dev.stackc.review.diff;

import static org.assertj.core.api.Assertions.assertThat;

import dev.stackc.document.JsonReader;
import dev.stackc.document.Node;
import dev.stackc.source.SourceFile;
import dev.stackc.stack.cloudformation.template.WrittenValues;
import dev.stackc.testing.Folder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;

/** Runs the model-written updates of {@code changes/}. Heat 19 answered those of Heat, and AWS's schemas the others. */
class ChangeCasesTest {
    @TestFactory
    Stream<DynamicTest> diffNamesWhatIsDestroyed(@TempDir Path root) throws IOException {
        return Files.readAllLines(Path.of("src/test/resources/changes/cases.jsonl")).stream()
                .map(line -> JsonReader.read(SourceFile.of("case", line)).root())
                .map(update -> DynamicTest.dynamicTest(
                        update.get("name").string(),
                        () -> check(
                                update,
                                new Folder(root.resolve(update.get("name").string())))));
    }

    private static void check(Node update, Folder folder) {
        layOut(update.get("before"), folder);
        assertThat(folder.diagnostics("check", "--update")).noneMatch(diagnostic -> diagnostic.startsWith("error"));
        layOut(update.get("after"), folder);
        Node report = folder.run("diff", "--format", "json").json();
        List<String> destroyed =
                update.get("destroyed").items().stream().map(Node::string).toList();
        List<String> sure = names(report, "replaced|removed");
        List<String> hedged = names(report, "may-be-.*");

        assertThat(report.get("changed").toValue())
                .isEqualTo(update.get("changed").toValue());
        assertThat(destroyed)
                .containsAll(sure)
                .allMatch(address -> Stream.concat(sure.stream(), hedged.stream())
                        .anyMatch(name -> (address + "/").startsWith(name + "/")));
        assertThat(hedged).hasSizeLessThan(2);
    }

    private static void layOut(Node files, Folder folder) {
        files.entries()
                .forEach(file -> folder.with(
                        file.name(),
                        (file.name().equals("stackc.yaml") ? "version: 2\nname: case\n" : "")
                                + file.value().string()));
    }

    private static List<String> names(Node report, String actions) {
        return report.get("targets").items().stream()
                .flatMap(target -> target.get("files").items().stream())
                .flatMap(file -> WrittenValues.oneOrMany(file.get("changes")).stream())
                .filter(change -> change.get("section").string().equals("resources")
                        && change.get("action").string().matches(actions)
                        && !change.get("note").toValue().str().startsWith("not created"))
                .map(change -> change.get("name").string())
                .toList();
    }
}
