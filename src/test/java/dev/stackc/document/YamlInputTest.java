package dev.stackc.document;

import static org.assertj.core.api.Assertions.assertThat;

import dev.stackc.source.SourceFile;
import org.junit.jupiter.api.Test;
import org.yaml.snakeyaml.scanner.ScannerImpl;

class YamlInputTest {
    /** The values are libyaml's. */
    @Test
    void aSlashAndATabMayBeEscapedInDoubleQuotesAlone() {
        String text = """
                - "a\\/b\\/\\/"
                - "a\\\tb"
                - "a\\\\/b\\\\\tc"
                - 'a\\/b\\\tc'
                - a\\/b\\\tc # d\\/
                - |
                  a\\/b
                """;
        assertThat(YamlReader.read(SourceFile.of("f", text)).root().items().stream()
                        .map(Node::string))
                .containsExactly("a/b//", "a\tb", "a\\/b\\\tc", "a\\/b\\\tc", "a\\/b\\\tc", "a\\/b\n");
        assertThat(ScannerImpl.ESCAPE_REPLACEMENTS).doesNotContainKey('/');
    }
}
