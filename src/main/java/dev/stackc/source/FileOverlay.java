package dev.stackc.source;

import java.nio.file.Path;
import java.util.Collection;
import org.jspecify.annotations.Nullable;

/** Files that are in memory only, and hide those of the same path: what a play has written so far. Paths are absolute and normal. */
public interface FileOverlay {
    /** Null where the overlay has nothing to say about the path. */
    FileStore.@Nullable Entry entry(Path path);

    /** The text at a path that has an {@link #entry}, or a fault. */
    SourceFile read(Path path);

    /** The names that it has in a folder. */
    Collection<String> names(Path folder);
}
