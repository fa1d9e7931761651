package dev.stackc.filter.address;

import static org.assertj.core.api.Assertions.assertThat;

import dev.stackc.testing.Folder;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** An address filter's no is a warning only where it is printed. */
class FailedAddressTest {
    @ParameterizedTest
    @CsvSource(delimiter = ';', quoteCharacter = '`', textBlock = """
            {{ '10.0.0.256' | ipaddr }}                          ; 1
            {{ '10.0.0.0/24' | ipaddr('address') }}              ; 1
            {{ '10.0.0.0/30' | ipaddr(9) | ipaddr('address') }}  ; 1
            {{ '10.0.0.0/24' | ipsubnet(25, 2) }}                ; 1
            {% if 'web' | ipaddr %}a{% endif %}                  ; 0
            {{ 'web' | ipaddr | default('none', true) }}         ; 0
            {{ 'web' | ipaddr('bool') }}                         ; 0
            {{ '10.0.0.0/8' | network_in_network('11.0.0.1') }}  ; 0
            """)
    void warnsOnlyOfWhatIsPrinted(String template, int warnings, @TempDir Path root) {
        List<String> found = new Folder(root)
                .with("stackc.yaml", "stacks: {a: {files: {out.txt: t.j2}}}")
                .with("t.j2", "v=" + template + "\n")
                .diagnostics("build");
        assertThat(found).hasSize(warnings).allMatch(line -> line.contains("value/failed-address"));
    }
}
