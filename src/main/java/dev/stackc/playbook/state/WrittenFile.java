package dev.stackc.playbook.state;

import dev.stackc.source.SourceFile;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * An output of a run.
 *
 * @param content named {@code HOST/DEST}
 * @param folder where its template lies, and so any file that it names and that is no output
 * @param sourceName the name that it would get inside a folder; null for {@code content}
 */
public record WrittenFile(
        SourceFile content,
        Path folder,
        @Nullable String sourceName,
        @Nullable Integer mode,
        boolean secret,
        TaskView view) {}
