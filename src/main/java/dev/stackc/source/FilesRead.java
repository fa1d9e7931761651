package dev.stackc.source;

import java.nio.file.Path;
import java.util.Collections;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/** What a piece of work asked of the files, by absolute, normalized paths. Safe to share between threads. */
public final class FilesRead {
    private final Set<Path> files = ConcurrentHashMap.newKeySet();
    private final Set<Path> folders = ConcurrentHashMap.newKeySet();

    /** The paths that were read or looked for, found or not; one behind a link is there under both names. */
    public Set<Path> files() {
        return Collections.unmodifiableSet(files);
    }

    /** The folders that were listed. */
    public Set<Path> folders() {
        return Collections.unmodifiableSet(folders);
    }

    /** Whether writing, creating or deleting a file or folder could change the result of the work. */
    public boolean isAffectedBy(Path changed) {
        Path path = changed.toAbsolutePath().normalize();
        // A new file brings the folders above it into being, so each of them counts as changed too.
        for (Path above = path; above != null; above = above.getParent()) {
            if (files.contains(above) || folders.contains(above)) {
                return true;
            }
        }
        for (Path file : files) {
            if (file.startsWith(path)) {
                return true;
            }
        }
        return false;
    }

    /** Counts what shared work, which is done once, read for this one. */
    public void addAll(FilesRead shared) {
        files.addAll(shared.files);
        folders.addAll(shared.folders);
    }

    void addFile(Path path) {
        files.add(path.normalize());
    }

    void addFolder(Path path) {
        addFile(path);
        folders.add(path.normalize());
    }
}
