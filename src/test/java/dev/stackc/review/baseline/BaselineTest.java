package dev.stackc.review.baseline;

import static org.assertj.core.api.Assertions.assertThat;

import dev.stackc.testing.Folder;
import dev.stackc.testing.Projects;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BaselineTest {
    private static final String HEAD = "heat_template_version: 2018-08-31\nresources:\n";
    private static final String OLD =
            "  old:\n    type: OS::Neutron::Port\n    properties:\n      network_id: private\n";
    private static final String MENDED = OLD.replace("network_id", "network");
    private static final String NEW = OLD.replace("old", "new");

    private Folder project;

    @BeforeEach
    void record(@TempDir Path root) {
        project = Projects.oneFile(root, "stack.yaml", "{}\n", HEAD + OLD, "environments: {dev: [], prod: []}");
        assertThat(project.run("check", "--update", "--strict").status()).isOne();
        assertThat(check("--update-baseline")).isEmpty();
    }

    private List<String> check(String... more) {
        return project
                .diagnostics(Stream.concat(
                                Stream.of("check", "--update", "--strict", "--baseline", "b.json"), Stream.of(more))
                        .toArray(String[]::new))
                .stream()
                .map(found -> found.replaceFirst("\\S+ (\\S+ \\S+):\\d+ .*", "$1"))
                .toList();
    }

    @Test
    void survivesMovedLines() {
        project.with("t.j2", "# Ports\n\n" + HEAD + MENDED.replace("old", "first") + OLD.replace("\n", "\r\n"));
        assertThat(check()).isEmpty();
        assertThat(project.run("check", "--strict", "--baseline", "b.json").out())
                .contains("s/dev: ok", "holds back 2 findings");
    }

    @Test
    void holdsBackOnlyWhatItRecorded() {
        project.with("t.j2", HEAD + NEW + OLD);
        assertThat(check("s/dev")).containsExactly("heat/deprecated t.j2:6");
        project.with("t.j2", HEAD + MENDED + NEW);
        assertThat(check("s/dev")).containsExactly("heat/deprecated t.j2:10", "baseline/stale b.json:2");
    }

    @Test
    void countsAlikeFindings() {
        String line = "# {{ 'maybe' | bool }}\n";
        project.with("t.j2", line + HEAD + MENDED);
        assertThat(check("--update-baseline")).isEmpty();
        project.with("t.j2", "\n" + line + HEAD + MENDED + line);
        assertThat(check("s/dev")).containsExactly("value/unknown-boolean t.j2:9");
    }

    @Test
    void anUpdateKeepsTheEntriesOfTargetsThatItDidNotSeeWhole() {
        String before = project.read("b.json");
        project.with("t.j2", "{{ missing }}");
        assertThat(check("--update-baseline")).containsOnly("template/undefined t.j2:1");
        assertThat(check()).containsOnly("template/undefined t.j2:1");
        assertThat(project.read("b.json")).isEqualTo(before);
        project.with("t.j2", HEAD + MENDED);
        assertThat(check("s/dev", "--update-baseline")).isEmpty();
        assertThat(check()).containsExactly("baseline/stale b.json:2");
        assertThat(project.read("b.json")).contains("s/prod").doesNotContain("s/dev");
    }

    @Test
    void anErrorThatStopsTheRenderIsNeverHeldBack() {
        project.with("stackc.yaml", project.read("stackc.yaml") + "    vars_schema: s.yaml\n")
                .with("s.yaml", "required: [size]\n");
        assertThat(check("--update-baseline")).isNotEmpty().allMatch(found -> found.startsWith("vars/schema"));
        assertThat(project.has("golden/s/dev/stack.yaml")).isTrue();
    }

    @Test
    void aPolicyOfTheCommandLineIsNeverHeldBack() {
        project.with("stackc.yaml", project.read("stackc.yaml") + "policies: [p.yaml]\n")
                .with("p.yaml", "- {id: none, for: '*', require: false}\n");
        assertThat(check("--update-baseline")).isEmpty();
        assertThat(check()).isEmpty();
        assertThat(check("s/dev", "--policies", "p.yaml")).contains("policy/none t.j2:3");
    }

    @Test
    void aFileThatIsNoBaselineIsLeftAlone() {
        project.with("b.json", "{\"name\": \"shop\"}\n");
        assertThat(check("--update-baseline")).containsExactly("baseline/invalid b.json:1");
        assertThat(project.read("b.json")).contains("shop");
        assertThat(project.run("check", "--baseline", "none.json").err()).contains("--update-baseline writes it");
        assertThat(project.run("check", "--update-baseline").status()).isEqualTo(2);
    }
}
