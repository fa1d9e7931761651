package dev.stackc.lsp;

import static org.assertj.core.api.Assertions.assertThat;

import dev.stackc.testing.Folder;
import dev.stackc.testing.SecretChains;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.eclipse.lsp4j.CodeAction;
import org.eclipse.lsp4j.Command;
import org.eclipse.lsp4j.CompletionParams;
import org.eclipse.lsp4j.ExecuteCommandParams;
import org.eclipse.lsp4j.HoverParams;
import org.eclipse.lsp4j.Position;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;

/** No answer of the language server shows what was made from a secret, though its environment holds the real one. */
class EditorSecretLeakTest {
    @TestFactory
    Stream<DynamicTest> nothingMadeFromASecretIsShown(@TempDir Path scratch) {
        return SecretChains.tests(scratch, SecretChains.FAULTS, EditorSecretLeakTest::everythingShown);
    }

    private static String everythingShown(Folder project, String secret) throws Exception {
        List<Object> shown = new ArrayList<>();
        try (Editor editor = new Editor(project.root(), Map.of("TOKEN", secret))) {
            editor.type("t.j2", project.read("t.j2"));
            Position variable = editor.type("made.j2", "{{ ma^de }}");
            shown.add(Editor.await(editor.documents().hover(new HoverParams(editor.id("made.j2"), variable))));
            shown.add(Editor.await(editor.documents().completion(new CompletionParams(editor.id("made.j2"), variable)))
                    .getLeft()
                    .stream()
                    .filter(item -> List.of("made", "token").contains(item.getLabel()))
                    .toList());
            for (String name : List.of("t.j2", "made.j2", "v.yml", "stackc.yaml")) {
                shown.add(editor.diagnostics(name));
                for (CodeAction action : editor.actions(name, 0)) {
                    Command command = action.getCommand();
                    shown.add(action);
                    if (command != null) {
                        shown.add(Editor.await(editor.server
                                .getWorkspaceService()
                                .executeCommand(
                                        new ExecuteCommandParams(command.getCommand(), command.getArguments()))));
                    }
                }
            }
            shown.add(List.copyOf(editor.shown));
        }
        assertThat(shown.toString()).contains("(secret)", "target=made");
        // The names of temporary folders are random, and could match by chance.
        return shown.toString().replace(project.root().toString(), "").replaceAll("stackc-rendered-\\d+", "");
    }
}
