package dev.stackc.review.cause;

import dev.stackc.source.Fault;
import dev.stackc.source.Sandbox;
import dev.stackc.source.SourceFile;
import dev.stackc.source.Span;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** What was edited in a project's files since a revision. Each file is compared once. */
public final class SourceEdits {
    private final @Nullable Sandbox before;
    private final Sandbox after;
    private final Map<Path, Versions> files = new HashMap<>();

    private record Versions(
            @Nullable SourceFile before, @Nullable SourceFile after, LineEdits edits) {}

    /** A null base had no project. */
    public SourceEdits(@Nullable Sandbox before, Sandbox after) {
        this.before = before;
        this.after = after;
    }

    /** The edits that lie within a span of either version of a file. One that changed a line is named by the new line. */
    List<Cause> within(Span written) {
        Path path = written.file().path();
        if (path == null) {
            return List.of();
        }
        Versions versions = files.computeIfAbsent(path, this::versions);
        SourceFile now = versions.after();
        boolean earlier = now == null || !now.text().equals(written.file().text());
        int first = written.line();
        int last =
                written.file().line(Math.max(written.start(), written.stripped().end() - 1));
        List<Cause> causes = new ArrayList<>();
        for (LineEdits.Edit edit : versions.edits().touching(first, last, earlier)) {
            causes.add(cause(versions, edit, Math.max(0, first - edit.from(earlier))));
        }
        return causes;
    }

    private static Cause cause(Versions versions, LineEdits.Edit edit, int linesIn) {
        return edit.newFrom() < edit.newTo()
                ? new Cause(
                        Cause.Role.EDITED,
                        Objects.requireNonNull(versions.after())
                                .lineSpan(Math.min(edit.newFrom() + linesIn, edit.newTo() - 1)))
                : new Cause(
                        Cause.Role.DELETED,
                        Objects.requireNonNull(versions.before()).lineSpan(edit.oldFrom() + linesIn));
    }

    /** One edit, and the text of its file without it. */
    record Undoing(Cause cause, Path file, Supplier<String> text) {}

    /** For a file that both sides have. Lines that were changed one for one are an edit each. */
    List<Undoing> undoings(Path path) {
        Versions versions = files.computeIfAbsent(path, this::versions);
        SourceFile old = versions.before();
        SourceFile now = versions.after();
        List<Undoing> undoings = new ArrayList<>();
        if (old == null || now == null) {
            return undoings;
        }
        for (LineEdits.Edit run : versions.edits().edits()) {
            for (LineEdits.Edit edit : run.split()) {
                undoings.add(new Undoing(
                        cause(versions, edit, 0),
                        path,
                        () -> lines(now, 1, edit.newFrom())
                                + lines(old, edit.oldFrom(), edit.oldTo())
                                + lines(now, edit.newTo(), now.lineCount() + 1)));
            }
        }
        return undoings;
    }

    private static String lines(SourceFile file, int from, int to) {
        int end =
                to > file.lineCount() ? file.text().length() : file.lineSpan(to).start();
        return from >= to ? "" : file.text().substring(file.lineSpan(from).start(), end);
    }

    private Versions versions(Path path) {
        SourceFile old = read(before, path);
        SourceFile now = read(after, path);
        return new Versions(old, now, LineEdits.between(old, now));
    }

    private static @Nullable SourceFile read(@Nullable Sandbox side, Path path) {
        try {
            return side == null ? null : side.read(path);
        } catch (Fault absent) {
            return null;
        }
    }
}
