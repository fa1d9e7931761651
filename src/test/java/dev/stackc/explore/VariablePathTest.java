package dev.stackc.explore;

import static org.assertj.core.api.Assertions.assertThat;

import dev.stackc.testing.Folder;
import dev.stackc.testing.Run;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class VariablePathTest {
    @TempDir
    Path root;

    private Folder project() {
        return new Folder(root)
                .with("stackc.yaml", "stacks:\n  s:\n    vars: [v.yaml]\n    files: {a.txt: a.j2}\n")
                .with("v.yaml", "net:\n  dns: [first, second]\n")
                .with("a.j2", "{{ net.dns[0] }}\n");
    }

    @Test
    void aPathCanBeWrittenAsInATemplate() {
        assertThat(project().run("explain", "s", "net['dns'][1]").out()).startsWith("net['dns'][1] = \"second\"");
    }

    @Test
    void aPathThatLeadsNowhereGetsOnlyAnError() {
        Run run = project().run("explain", "s", "net.dns.5");

        assertThat(run.out()).isEmpty();
        assertThat(run.err()).contains("net.dns has no \"5\"", "its length is 2");
    }
}
