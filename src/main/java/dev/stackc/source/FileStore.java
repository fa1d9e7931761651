package dev.stackc.source;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.NotLinkException;
import java.nio.file.Path;
import java.util.List;

/**
 * Where files come from: the disk, a git revision, or an editor's unsaved buffers. Paths are absolute. Only
 * {@link Sources} and {@link Sandbox} use it, so that confinement and decoding hold for each. Safe to share between
 * threads.
 */
public interface FileStore {
    /** What a path names. */
    enum Entry {
        ABSENT,
        FILE,
        FOLDER,
        LINK,
        /** A pipe or a device. */
        OTHER
    }

    /** Never {@link Entry#LINK} where links are followed. */
    Entry entry(Path path, boolean followLinks);

    InputStream open(Path path) throws IOException;

    /** The names in a folder, in any order. */
    List<String> names(Path folder) throws IOException;

    /** The path with every link resolved. It throws {@link java.nio.file.NoSuchFileException} where nothing is there. */
    Path realPath(Path path) throws IOException;

    /** What a link holds, as it was written. A store that cannot say has its links that lead nowhere refused. */
    default Path linkTarget(Path link) throws IOException {
        throw new NotLinkException(link.toString());
    }

    default boolean isExecutable(Path file) {
        return false;
    }

    /** Whether two real paths name one file, as hard links do. */
    default boolean isSameFile(Path first, Path second) throws IOException {
        return first.equals(second);
    }

    /** Whether another file system starts at the real path of a folder. */
    default boolean isMountPoint(Path folder) throws IOException {
        return false;
    }

    /** Where the files that the command line names are: they belong to the run, and to no revision. */
    default FileStore workingCopy() {
        return this;
    }
}
