package dev.stackc.compiler;

import static org.assertj.core.api.Assertions.assertThat;

import dev.stackc.testing.Folder;
import dev.stackc.testing.Run;
import dev.stackc.testing.SecretChains;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;

/** Random chains of filters over a secret, each with a fault after it. No command may show any of what they made. */
class SecretLeakTest {
    private static final List<String> COMMANDS = List.of(
            "build",
            "build --format json",
            "build --format github",
            "build --format sarif",
            "build --format junit",
            "review --format markdown",
            "review --format html",
            "review --format json",
            "check",
            "check --update",
            "diff",
            "explore",
            "explain s made",
            "explain made o:1",
            "graph s",
            "plan s");

    @TestFactory
    Stream<DynamicTest> nothingMadeFromASecretIsShown(@TempDir Path scratch) {
        return SecretChains.tests(scratch, SecretChains.FAULTS, SecretLeakTest::everythingShown);
    }

    private static String everythingShown(Folder project, String secret) {
        StringBuilder shown = new StringBuilder();
        // An earlier state, so that a review has the output to show as a change.
        project.with("golden/made/o", "earlier").with("golden/s/o.yaml", "earlier: 1");
        for (String command : COMMANDS) {
            Run run = Run.with(project.root(), Map.of("TOKEN", secret), command.split(" "));
            shown.append(run.out()).append(run.err());
        }
        for (String golden : List.of("golden/s/o.yaml", "golden/made/o")) {
            shown.append(project.has(golden) ? project.read(golden) : "");
        }
        assertThat(shown).containsPattern("(error|warning)\\[").contains("<html");
        return shown.toString();
    }
}
