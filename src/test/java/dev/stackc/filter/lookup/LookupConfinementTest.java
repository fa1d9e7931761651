package dev.stackc.filter.lookup;

import static dev.stackc.testing.Projects.oneFile;
import static org.assertj.core.api.Assertions.assertThat;

import dev.stackc.testing.Folder;
import dev.stackc.testing.Run;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The project is one folder; {@code outside} lies beside it, and {@code link} leads there. */
class LookupConfinementTest {
    @TempDir
    Path root;

    @BeforeEach
    void layOut() throws IOException {
        new Folder(root).with("outside/a.txt", "[global]\nk = private\n").with("project/own.txt", "own");
        Files.createSymbolicLink(root.resolve("project/link"), root.resolve("outside"));
    }

    private Folder project(String expression) {
        return oneFile(root.resolve("project"), "o", "", "{{ " + expression + " }}");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "lookup('file', '../outside/a.txt')",
                "lookup('file', 'link/a.txt')",
                "lookup('file', 'link/a.txt', errors='ignore')",
                "lookup('template', 'link/a.txt', errors='warn')",
                "lookup('ini', 'k', file='link/a.txt')",
                "lookup('ini', 'k', file='link/a.txt', encoding='latin-1')",
                "lookup('csvfile', 'k', file='link/a.txt')",
                "lookup('fileglob', 'link/*')",
                "lookup('first_found', 'link/a.txt', 'own.txt', skip=true)",
                "'../outside/*' | fileglob",
                "'l*/a.txt' | fileglob",
                "'link/a.txt' is vaulted_file"
            })
    void aFileOutsideIsRefusedUntilItIsAllowed(String expression) {
        Folder project = project(expression);
        Run refused = project.run("build");
        assertThat(refused.status()).isEqualTo(1);
        assertThat(refused.err())
                .contains("error[confinement]", "t.j2:1", "allow.paths")
                .doesNotContain("private");
        assertThat(project.run("build", "--allow-path", "../outside").status()).isZero();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "lookup('env', 'HOME')",
                "lookup('env', 'HOME', errors='ignore')",
                "'~' | expanduser",
                "'${HOME}' | expandvars"
            })
    void theEnvironmentIsRefusedUntilItIsAllowed(String expression) {
        Folder project = project(expression);
        Map<String, String> environment = Map.of("HOME", "/home/ci");
        assertThat(Run.with(project.root(), environment, "build").err()).contains("error[confinement]", "allow.env");
        assertThat(Run.with(project.root(), environment, "build", "--allow-env", "HOME")
                        .status())
                .isZero();
        assertThat(project.read("out/s/o")).isEqualTo("/home/ci");
    }

    @Test
    void anUnsetVariableFallsBack() {
        Folder project = project(
                "[lookup('env', 'X'), lookup('env', 'X', default='d'), lookup('env', 'X', default=undef()) is defined, '$X' | expandvars]");
        project.run("build", "--allow-env", "X");
        assertThat(project.read("out/s/o")).isEqualTo("['', 'd', False, '$X']");
    }

    @Test
    void aTestOfAFileOutsideAnswersAlikeWhetherOrNotItIsThere() {
        Folder project = project("['link/a.txt' is exists, 'link/b.txt' is exists, 'link' is link]");
        assertThat(project.diagnostics("build"))
                .hasSize(2)
                .allMatch(each -> each.startsWith("warning confinement t.j2:1"));
        assertThat(project.read("out/s/o")).isEqualTo("[False, False, True]");
        assertThat(project.diagnostics("build", "--allow-path", "../outside")).isEmpty();
        assertThat(project.read("out/s/o")).isEqualTo("[True, False, True]");
    }

    @Test
    void realpathFollowsOnlyLinksThatStayInside() throws IOException {
        Files.createSymbolicLink(root.resolve("project/alias"), Path.of("own.txt"));
        Folder project = project("['alias', 'link/x/../a.txt'] | map('realpath') | map('relpath', '.' | realpath)");
        project.run("build");
        assertThat(project.read("out/s/o")).isEqualTo("['own.txt', 'link/a.txt']");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "q('sequence', 'end=999999999', errors='ignore')",
                "q('nested', range(9999), range(9999), errors='ignore')",
                "lookup('template', 't.j2', errors='ignore')"
            })
    void ignoringErrorsHidesNoLimit(String expression) {
        assertThat(project(expression).diagnostics("build"))
                .singleElement()
                .asString()
                .startsWith("error limit t.j2:1");
    }
}
