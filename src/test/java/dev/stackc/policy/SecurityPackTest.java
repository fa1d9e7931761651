package dev.stackc.policy;

import static org.assertj.core.api.Assertions.assertThat;

import dev.stackc.source.Resources;
import dev.stackc.source.SourceFile;
import dev.stackc.template.jinja.JinjaEngine;
import dev.stackc.testing.Folder;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Each line of the two templates that the pack must report ends in a comment that names the rule. */
class SecurityPackTest {
    @ParameterizedTest
    @ValueSource(strings = {"heat.yaml", "cloudformation.yaml"})
    void reportsTheMarkedLinesAndNoOthers(String name, @TempDir Path root) {
        String template = Resources.text(SecurityPackTest.class, "/policy/" + name);
        List<String> lines = template.lines().toList();
        List<String> expected = IntStream.range(0, lines.size())
                .filter(index -> lines.get(index).contains("# policy/"))
                .mapToObj(index ->
                        lines.get(index).replaceFirst(".*# policy/", "policy/") + " " + name + ":" + (index + 1))
                .toList();
        List<String> found =
                new Folder(root).with(name, template).diagnostics("validate", name, "--policies", "stackc:security");
        assertThat(found.stream()
                        .filter(each -> each.startsWith("error") || each.contains(" policy/"))
                        .map(each -> each.replaceFirst("\\S+ (\\S+ \\S+):\\d+ .*", "$1")))
                .as("%s", found)
                .containsExactlyInAnyOrderElementsOf(expected);
    }

    @Test
    void namesOnlyTypesThatExist() {
        SourceFile pack = SourceFile.of("pack", Resources.text(Policy.class, "security.yaml"));
        assertThat(PolicyReader.read(pack, new JinjaEngine(), false))
                .flatMap(Policy::types)
                .allMatch(TypePattern::isListed);
    }
}
