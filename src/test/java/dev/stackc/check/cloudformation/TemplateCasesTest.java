package dev.stackc.check.cloudformation;

import static org.assertj.core.api.Assertions.assertThat;

import dev.stackc.testing.Folder;
import dev.stackc.testing.Run;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;

/**
 * Runs the model-written templates of {@code cloudformation/*.txt}. A case starts with {@code === NAME [VERDICT]},
 * where the verdict is cfn-lint's; ours must be the same unless the name starts with "differs". {@code --- PATH} starts
 * a further file, and {@code #^ RULE MESSAGE} expects a diagnostic on the line above.
 */
class TemplateCasesTest {
    @TestFactory
    Stream<DynamicTest> cases(@TempDir Path root) throws IOException {
        List<DynamicTest> tests = new ArrayList<>();
        for (String file : List.of("sections", "functions", "resources", "services", "serverless")) {
            String text = Files.readString(Path.of("src/test/resources/cloudformation", file + ".txt"));
            for (String each : text.substring("=== ".length()).split("(?m)^=== ", -1)) {
                List<String> lines = each.lines().toList();
                Folder folder = new Folder(root.resolve("case" + tests.size()));
                tests.add(DynamicTest.dynamicTest(lines.get(0), () -> run(lines, folder)));
            }
        }
        return tests.stream();
    }

    private static void run(List<String> lines, Folder folder) {
        List<String> expected = new ArrayList<>();
        Map<String, List<String>> files = new HashMap<>();
        String name = "stack.yaml";
        for (String line : lines.subList(1, lines.size())) {
            List<String> content = files.computeIfAbsent(name, unseen -> new ArrayList<>());
            if (line.startsWith("--- ")) {
                name = line.substring(4);
            } else if (line.startsWith("#^ ")) {
                expected.add(name + ":" + content.size() + " cloudformation/" + line.substring(3));
            } else {
                content.add(line);
            }
        }
        files.forEach((path, content) -> folder.with(path, String.join("\n", content) + "\n"));
        Run run = folder.run("validate", "stack.yaml", "--kind", "cloudformation", "--format", "json");
        assertThat(run.diagnostics())
                .map(each -> each.replaceFirst("^\\w+ (\\S+) (\\S+):\\d+ ", "$2 $1 "))
                .as(lines.get(0))
                .containsExactlyInAnyOrderElementsOf(expected);
        boolean valid = lines.get(0).endsWith("[valid]") != lines.get(0).startsWith("differs");
        assertThat(run.status()).as(lines.get(0)).isEqualTo(valid ? 0 : 1);
    }
}
