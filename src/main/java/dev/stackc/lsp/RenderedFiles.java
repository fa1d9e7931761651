package dev.stackc.lsp;

import dev.stackc.compiler.Artifact;
import dev.stackc.compiler.incremental.Buffers;
import dev.stackc.compiler.incremental.Checked;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import org.eclipse.lsp4j.CodeAction;
import org.eclipse.lsp4j.CodeActionKind;
import org.eclipse.lsp4j.Command;
import org.jspecify.annotations.Nullable;

/** The command that shows what a template renders to. An editor opens only files, so each is put in a temporary folder. */
final class RenderedFiles implements AutoCloseable {
    static final String COMMAND = "stackc.showRendered";

    private final Deque<Path> written = new ArrayDeque<>();
    private @Nullable Path folder;

    /** An output of a target, with stand-ins for its secrets. */
    record Rendered(String target, String path, String text) {}

    /** The outputs that a file's text goes into; for a file that gives only variables, all outputs of its readers. */
    static List<Rendered> of(Path file, OpenProjects projects) {
        List<Rendered> all = new ArrayList<>();
        List<Rendered> own = new ArrayList<>();
        Path identity = Buffers.identity(file);
        for (Checked target : projects.readersOf(file)) {
            for (Artifact artifact : target.compilation().artifacts()) {
                Rendered rendered = new Rendered(target.name(), artifact.path(), artifact.text());
                all.add(rendered);
                if (Objects.requireNonNull(artifact.content().map()).segments().stream()
                        .map(segment -> segment.from().span().file().path())
                        .distinct()
                        .anyMatch(path -> path != null && Buffers.identity(path).equals(identity))) {
                    own.add(rendered);
                }
            }
        }
        boolean failed = projects.readersOf(file).stream()
                .anyMatch(target -> target.compilation().failed());
        return own.isEmpty() && !failed ? all : own;
    }

    static List<CodeAction> actions(String uri, Path file, OpenProjects projects) {
        List<CodeAction> actions = new ArrayList<>();
        for (Rendered rendered : of(file, projects)) {
            CodeAction action = new CodeAction("Show " + rendered.path() + " as rendered for " + rendered.target());
            action.setKind(CodeActionKind.Source);
            action.setCommand(
                    new Command(action.getTitle(), COMMAND, List.of(uri, rendered.target(), rendered.path())));
            actions.add(action);
        }
        return actions;
    }

    synchronized Path write(Rendered rendered) {
        try {
            if (folder == null) {
                folder = Files.createTempDirectory("stackc-rendered-");
                written.push(folder);
            }
            Path file = folder;
            for (Path name : Path.of(rendered.target(), rendered.path())) {
                Files.createDirectories(file);
                file = file.resolve(name);
                if (!written.contains(file)) {
                    written.push(file);
                }
            }
            return Files.writeString(file, rendered.text());
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    @Override
    public synchronized void close() {
        written.forEach(path -> path.toFile().delete());
    }
}
