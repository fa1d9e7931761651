package dev.stackc.filter.lookup;

import static dev.stackc.testing.Projects.oneFile;
import static org.assertj.core.api.Assertions.assertThat;

import dev.stackc.crypto.VaultCipher;
import dev.stackc.filter.encoding.TextCodec;
import dev.stackc.source.Placeholder;
import dev.stackc.testing.Folder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FileLookupsTest {
    @TempDir
    Path root;

    @Test
    void aFaultInLookedUpTextIsPlacedInItsOwnFile() {
        for (String lookup : List.of("template", "file")) {
            Folder project = oneFile(root, "o.yaml", "", "a: 1\n{{ lookup('" + lookup + "', 'part') }}\n")
                    .with("part", "b: 2\nc: d: e\n");
            assertThat(project.diagnostics("build"))
                    .singleElement()
                    .asString()
                    .startsWith("error yaml/syntax part:2:5");
        }
    }

    @Test
    void aMissingFileNamesItsNeighbour() {
        Folder project =
                oneFile(root, "o", "", "{{ lookup('file', 'motb.txt') }}").with("files/motd.txt", "");
        assertThat(project.run("build").err()).contains("t.j2:1", "did you mean \"motd.txt\"?");
    }

    @Test
    void anEncryptedFileIsASecret() throws IOException {
        Folder project = oneFile(root, "o", "", "{{ lookup('file', 'sealed', errors='ignore') }}")
                .with("sealed", VaultCipher.seal(TextCodec.utf8("hunter2\n"), "pw", new byte[] {1}, ""))
                .with("password", "pw");
        assertThat(project.diagnostics("build"))
                .singleElement()
                .asString()
                .startsWith("error secret/unavailable t.j2:1");
        assertThat(project.run("build", "--vault-password-file", "password").status())
                .isZero();
        assertThat(Files.readString(root.resolve("out/s/o"))).isEqualTo("hunter2");
        project.run("check", "--update");
        assertThat(project.read("golden/s/o")).startsWith(Placeholder.STAND_IN);
    }
}
