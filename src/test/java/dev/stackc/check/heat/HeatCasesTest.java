package dev.stackc.check.heat;

import static org.assertj.core.api.Assertions.assertThat;

import dev.stackc.testing.Folder;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;

/**
 * Runs the model-written {@code .cases} files. A case starts with {@code === NAME} and the text of {@code stack.yaml};
 * {@code --- PATH} starts a further file, and {@code env.yaml} is its environment. A line that must be reported ends in
 * {@code #! SEVERITY RULE MESSAGE}. Heat 19 refuses exactly the cases that expect an error, unless the name says otherwise;
 * those of {@code neutron.cases} it accepts, and then fails to create on Neutron 21.
 */
class HeatCasesTest {
    private static final String MARK = " #! ";

    @TestFactory
    List<DynamicTest> cases(@TempDir Path root) throws IOException {
        List<DynamicTest> tests = new ArrayList<>();
        for (String topic :
                List.of("structure", "parameters", "functions", "properties", "nesting", "neutron", "order")) {
            try (InputStream in = HeatCasesTest.class.getResourceAsStream(topic + ".cases")) {
                String all = new String(in.readAllBytes(), StandardCharsets.UTF_8);
                for (String text : all.substring("=== ".length()).split("(?m)^=== ", -1)) {
                    Folder folder = new Folder(root.resolve("case" + tests.size()));
                    String[] nameAndBody = text.split("\n", 2);
                    tests.add(DynamicTest.dynamicTest(nameAndBody[0], () -> check(nameAndBody[1], folder)));
                }
            }
        }
        return tests;
    }

    private static void check(String body, Folder folder) {
        List<String> expected = new ArrayList<>();
        for (String file : ("stack.yaml\n" + body).split("(?m)^--- ", -1)) {
            List<String> lines = file.lines().toList();
            StringBuilder text = new StringBuilder();
            for (int i = 1; i < lines.size(); i++) {
                String[] parts = lines.get(i).split(MARK, 2);
                text.append(parts[0]).append('\n');
                if (parts.length > 1) {
                    expected.add(parts[1].replaceFirst("^\\S+ \\S+", "$0 " + lines.get(0) + ":" + i));
                }
            }
            folder.with(lines.get(0), text.toString());
        }
        String environment = folder.has("env.yaml") ? ", env.yaml: {template: env.yaml, kind: heat-environment}" : "";
        folder.with(
                "stackc.yaml",
                "stacks: {s: {files: {stack.yaml: {template: stack.yaml, kind: heat, engine: copy}" + environment
                        + "}, deploy: {name: s}}}");
        List<String> found = folder.diagnostics("build").stream()
                .map(diagnostic -> diagnostic.replaceFirst("(:\\d+):\\d+ ", "$1 "))
                .toList();
        assertThat(found).containsExactlyInAnyOrderElementsOf(expected);
    }
}
