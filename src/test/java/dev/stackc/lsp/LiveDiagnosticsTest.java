package dev.stackc.lsp;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.List;
import org.eclipse.lsp4j.DidChangeTextDocumentParams;
import org.eclipse.lsp4j.DidCloseTextDocumentParams;
import org.eclipse.lsp4j.DidOpenTextDocumentParams;
import org.eclipse.lsp4j.Position;
import org.eclipse.lsp4j.Range;
import org.eclipse.lsp4j.TextDocumentContentChangeEvent;
import org.eclipse.lsp4j.TextDocumentItem;
import org.eclipse.lsp4j.VersionedTextDocumentIdentifier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LiveDiagnosticsTest extends EditorSession {
    @Test
    void unsavedTextGetsTheFaultsThatCheckGivesOnceItIsSaved() throws Exception {
        String text = STACK.replace("size:", "sise:");
        editor.type("stack.j2", text);
        List<String> shown = editor.faults("stack.j2");
        assertThat(editor.diagnostics("stack.j2").get(0).getMessage()).endsWith("targets: app/dev, app/test, app/prod");

        List<String> checked = folder.with("stack.j2", text).diagnostics("check", "app/dev");
        assertThat(shown)
                .contains("heat/unknown-property 6:7")
                .containsExactlyElementsOf(checked.stream()
                        .map(each -> each.replaceFirst("\\w+ (\\S+) stack.j2:(\\S+) .*", "$1 $2"))
                        .toList());

        editor.type("stack.j2", STACK);
        assertThat(editor.faults("stack.j2")).isEmpty();
    }

    @Test
    void anEditOfAVariableFileShowsInAClosedTemplateUntilItIsDiscarded() throws Exception {
        editor.type("vars.yaml", "other: 1\n");
        assertThat(editor.faults("stack.j2")).containsExactly("template/undefined 6:16");
        assertThat(editor.diagnostics("stack.j2").get(0).getMessage()).endsWith("targets: app/dev, app/test");

        editor.documents().didClose(new DidCloseTextDocumentParams(editor.id("vars.yaml")));
        assertThat(editor.faults("stack.j2")).isEmpty();
    }

    @Test
    void aFaultBetweenTargetsComesAndGoes() throws Exception {
        editor.type("stackc.yaml", folder.read("stackc.yaml") + "    deploy: {name: same, cloud: one}\n");
        assertThat(editor.faults("stackc.yaml")).isNotEmpty().containsOnly("estate/duplicate-stack 8:20");

        editor.type("stackc.yaml", folder.read("stackc.yaml"));
        assertThat(editor.faults("stackc.yaml")).isEmpty();
    }

    @Test
    void positionsCountUtf16UnitsOnLinesWithAnyEnd() throws Exception {
        editor.type("notes.j2", "é\r\n😀 é {{ nope }}\r\n");
        assertThat(editor.diagnostics("notes.j2").get(0).getRange())
                .isEqualTo(new Range(new Position(1, 8), new Position(1, 12)));

        Range nope = new Range(new Position(1, 8), new Position(1, 12));
        editor.documents()
                .didChange(new DidChangeTextDocumentParams(
                        new VersionedTextDocumentIdentifier(
                                editor.id("notes.j2").getUri(), 9),
                        List.of(new TextDocumentContentChangeEvent(nope, "1 + }}\r{{ *"))));
        assertThat(editor.faults("notes.j2")).containsExactly("template/syntax 2:13", "template/syntax 3:4");
    }

    @Test
    void theLastOfManyQuickEditsWins() throws Exception {
        editor.type("notes.j2", "{% for a in range(99999) %}{% for b in range(99999) %}{% endfor %}{% endfor %}");
        for (int lines = 0; lines <= 50; lines++) {
            editor.type("notes.j2", "\n".repeat(lines) + "{{ nope }}");
        }
        assertThat(editor.faults("notes.j2")).containsExactly("template/undefined 51:4");
    }

    @Test
    void aBrokenProjectFileADeletedFileAndAStrayFileLeaveItRunning(@TempDir Path elsewhere) throws Exception {
        editor.type(elsewhere.resolve("stray.j2").toString(), "{{");
        editor.documents().didOpen(new DidOpenTextDocumentParams(new TextDocumentItem("untitled:1", "jinja", 1, "{{")));
        editor.type("stackc.yaml", "stacks:\n  app: {filez: {}}\n");
        assertThat(editor.faults("stackc.yaml")).contains("project/unknown-key 2:9");

        Files.delete(root.resolve("prod.yaml"));
        editor.type("stackc.yaml", folder.read("stackc.yaml"));
        assertThat(editor.faults("stackc.yaml")).containsExactly("file/unreadable 5:46");

        folder.with("prod.yaml", "volume_size: 1\n");
        assertThat(editor.faults("stackc.yaml")).isEmpty();
        assertThat(editor.shown).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Content-Length: 5\r\n\r\n{oops",
                "Content-Length: 2\r\n\r\n[]",
                "Content-Length: 4\r\n\r\nnull",
                "Content-Length: 0\r\n\r\n",
                "Content-Length: -4\r\n\r\n",
                "Content-Length: many\r\n\r\n",
                "no header\r\n\r\n",
                "Content-Length: 61\r\n\r\n{\"jsonrpc\":\"2.0\",\"method\":\"textDocument/didOpen\",\"params\":{}}",
                "Content-Length: 51\r\n\r\n{\"jsonrpc\":\"2.0\",\"method\":\"textDocument/didChange\"}"
            })
    void aMalformedMessageLeavesItRunning(String message) throws Exception {
        editor.wire.write(message.getBytes(StandardCharsets.UTF_8));
        editor.type("notes.j2", "{{ nope }}");
        assertThat(editor.faults("notes.j2")).containsExactly("template/undefined 1:4");
    }

    @Test
    void aPasswordInTheEnvironmentOpensNoVault() throws Exception {
        editor.type(
                "prod.yaml",
                "$ANSIBLE_VAULT;1.1;AES256\n"
                        + HexFormat.of()
                                .formatHex(("00".repeat(32) + "\n" + "00".repeat(32) + "\n" + "00".repeat(16))
                                        .getBytes(StandardCharsets.UTF_8))
                        + "\n");
        assertThat(editor.diagnostics("prod.yaml").get(0).getMessage()).contains("no password was given");
    }
}
