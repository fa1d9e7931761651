package dev.stackc.cli;

import static dev.stackc.testing.Projects.oneFile;
import static org.assertj.core.api.Assertions.assertThat;

import dev.stackc.testing.Folder;
import dev.stackc.testing.Run;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LogCommandsTest {
    private static final String COMMANDS = "\n::error::a\n  ::stop-commands x=y::b\n##[group] ##vso[task.complete]";

    @TempDir
    Path root;

    @ParameterizedTest
    @ValueSource(strings = {"text", "json", "sarif", "junit"})
    void neitherANameNorAContentBecomesACommand(String format) {
        Run run = oneFile(root, "o", "", "new" + COMMANDS)
                .with("golden/s/o", "old" + COMMANDS)
                .with("golden/s/stale" + COMMANDS, "x")
                .run("check", "--format", format);
        assertThat(run.status()).isEqualTo(1);
        assertThat((run.out() + run.err()).lines())
                .anyMatch(line -> line.contains("stop-commands"))
                .noneMatch(line -> line.strip().startsWith("::") || line.contains("##[") || line.contains("##vso["));
    }

    @Test
    void aParserOfTheReportStillReadsTheName() {
        assertThat(oneFile(root, "o", "", "x")
                        .with("golden/s/o", "x")
                        .with("golden/s/##[a]", "")
                        .diagnostics("check"))
                .containsExactly("error golden/stale golden/s/##[a]:1:1 golden/s/##[a] has no output");
    }

    @Test
    void anAddressInADiffAndARenderedFileStayAsTheyAre() {
        Folder project = oneFile(root, "o", "", "::1 localhost ::2\nnew" + COMMANDS)
                .with("golden/s/o", "::1 localhost ::2\nold");
        assertThat(project.run("check").out()).contains("\n ::1 localhost ::2\n");
        assertThat(project.run("render", "t.j2").out()).endsWith(COMMANDS);
    }
}
