package dev.stackc.stack;

import dev.stackc.source.SourceFile;
import org.jspecify.annotations.Nullable;

/** Finds the files that a stack names: nested templates, and what {@code get_file} reads. */
public interface FileLookup {
    /**
     * The file at a path relative to another.
     *
     * @return null where it is not at hand, and nobody needs to be told
     * @throws Fault without a place where it is missing, unreadable or outside the project
     */
    @Nullable
    SourceFile find(SourceFile from, String written);
}
