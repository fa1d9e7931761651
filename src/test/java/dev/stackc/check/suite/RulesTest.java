package dev.stackc.check.suite;

import static org.assertj.core.api.Assertions.assertThat;

import dev.stackc.source.Resources;
import dev.stackc.source.Rule;
import dev.stackc.testing.Folder;
import dev.stackc.testing.Run;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class RulesTest {
    @TempDir
    Path root;

    static List<Rule> withExamples() {
        return Rules.all().stream()
                .filter(rule -> !rule.example().wrong().isEmpty())
                .toList();
    }

    @ParameterizedTest
    @MethodSource("withExamples")
    void theWrongExampleShowsTheRuleAndTheRightOneIsSound(Rule rule) {
        Rule.Example example = rule.example();
        Map<String, String> mended = new HashMap<>(example.wrong());
        mended.putAll(example.right());
        String mark = " " + rule.id() + " ";
        assertThat(run("wrong", example.wrong(), example))
                .as(rule.id())
                .anyMatch(found -> found.startsWith(rule.severity().label() + mark));
        assertThat(run("right", mended, example))
                .as(rule.id())
                .noneMatch(found -> found.contains(mark) || found.startsWith("error"));
    }

    private List<String> run(String name, Map<String, String> files, Rule.Example example) {
        Folder folder = new Folder(root.resolve(name));
        files.forEach(folder::with);
        return folder.diagnostics(example.arguments().split(" ", -1));
    }

    @Test
    void everyRuleHasAnExampleOrSaysWhyNot() {
        assertThat(Rules.all().stream()
                        .filter(rule -> rule.example().right().isEmpty()
                                && rule.example().obstacle().isEmpty()))
                .isEmpty();
    }

    @Test
    void everyRuleIsListedOnceAndThoseOfTheFirstReleaseStay() {
        assertThat(Rules.all().stream().map(Rule::id))
                .doesNotHaveDuplicates()
                .containsAll(
                        Resources.text(Rules.class, "version-1.txt").lines().toList());
    }

    @Test
    void thePageIsMadeFromTheRegistry() throws IOException {
        assertThat(Files.readString(Path.of("docs/rules.md")))
                .as("to regenerate it: bin/stackc rule --format markdown >docs/rules.md")
                .isEqualTo(Run.in(root, "rule", "--format", "markdown").out());
    }

    @Test
    void theCommandListsAndExplains() {
        assertThat(Run.in(root, "rule").out().lines()).hasSameSizeAs(Rules.all());
        assertThat(Run.in(root, "rule", "heat/cycle").out())
                .contains("heat/cycle (error)", "`stackc validate stack.yaml`", "depends_on: b", "Right:");
        assertThat(Run.in(root, "rule", "deploy/failed").out()).contains("It needs a cloud.");
        assertThat(Run.in(root, "rule", "limit", "--format", "json")
                        .json()
                        .get("rules")
                        .items())
                .singleElement()
                .satisfies(rule -> assertThat(rule.get("id").string()).isEqualTo("limit"));
        Run misspelt = Run.in(root, "rule", "heat/cicle");
        assertThat(misspelt.status()).isEqualTo(2);
        assertThat(misspelt.err()).contains("did you mean \"heat/cycle\"?");
    }
}
