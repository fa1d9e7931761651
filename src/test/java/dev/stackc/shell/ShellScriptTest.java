package dev.stackc.shell;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.stackc.document.JsonReader;
import dev.stackc.document.Node;
import dev.stackc.source.Fault;
import dev.stackc.source.PastLimit;
import dev.stackc.source.SourceFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class ShellScriptTest {
    /**
     * Where the parser does not follow the shell: bash drops a script with unbalanced brackets in a for without a word, and
     * takes the pattern "}" for the end of a group; dash takes a dollar sign in a here-document's end word as text.
     */
    private static final List<String> QUIRKS = List.of("i<3; i ( +))", "{ f() { ls a; } & case } in", "<< ${ ");

    /** The answers are those of {@code src/tools/shell-oracle}. */
    @ParameterizedTest
    @EnumSource(Shell.class)
    void refusesWhatTheShellRefuses(Shell shell) throws IOException {
        String cases = System.getenv().getOrDefault("STACKC_SHELL_VERDICTS", "src/test/resources/shell/verdicts.jsonl");
        List<String> lines = Files.readAllLines(Path.of(cases));
        List<String> disagreements = new ArrayList<>();
        for (String line : lines) {
            Node verdict = JsonReader.read(SourceFile.of("case", line)).root();
            Remark error =
                    ShellScript.parse(verdict.get("script").string(), shell).error();
            if (verdict.get(shell.name().toLowerCase(Locale.ROOT)).toValue().truthy() != (error == null)
                    && QUIRKS.stream().noneMatch(line::contains)) {
                disagreements.add(line + " " + error + "\n");
            }
        }
        assertThat(lines).isNotEmpty();
        assertThat(disagreements).isEmpty();
    }

    @Test
    void givesTheWordsOfEachCommandWithoutTheirQuotes() {
        assertThat(ShellScript.parse("v=1 a 'b c'\\ d >f \"$v\"; if x; then y \"z\\\"\"; fi", Shell.BASH)
                        .commands())
                .map(command ->
                        command.words().stream().map(ShellWord::literal).toList() + " " + command.unconditional())
                .containsExactly("[a, b c d, null] true", "[x] false", "[y, z\"] false");
    }

    @Test
    void nestingPastTheLimitIsRefused() {
        assertThatThrownBy(() -> ShellScript.parse("$(".repeat(100_000), Shell.BASH))
                .isInstanceOfSatisfying(
                        Fault.class,
                        fault -> assertThat(fault.diagnostic().rule()).isEqualTo(PastLimit.RULE.id()));
    }
}
