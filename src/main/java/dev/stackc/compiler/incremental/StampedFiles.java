package dev.stackc.compiler.incremental;

import dev.stackc.source.FileStore;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.FileTime;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * Notes the state of each path just before it is first used, so that any later change shows. Comparing these stamps
 * needs no notice from an editor or from the system, and so works the same on every file system.
 */
final class StampedFiles implements FileStore {
    private final Buffers buffers;
    private final Map<Path, Stamp> stamps = new ConcurrentHashMap<>();
    private final Map<Path, Set<String>> listings = new ConcurrentHashMap<>();

    private sealed interface Stamp {}

    private record Unsaved(String text) implements Stamp {}

    private record Saved(
            FileTime modified, long size, @Nullable Object inode) implements Stamp {}

    /** A folder's time changes with every editor's swap file, so only its listing counts, and only if it was read. */
    private record NoFile(boolean isFolder) implements Stamp {}

    StampedFiles(Buffers buffers) {
        this.buffers = buffers;
    }

    /** The paths that were used so far. */
    Set<Path> used() {
        return Set.copyOf(stamps.keySet());
    }

    /** The paths that are no longer as they were when they were used. */
    Set<Path> changedIn(Buffers now) {
        Set<Path> changed = new HashSet<>();
        stamps.forEach((path, stamp) -> {
            Set<String> listed = listings.get(path);
            if (!stamp.equals(stamp(path, now)) || (listed != null && !listed.equals(listing(path, now)))) {
                changed.add(path);
            }
        });
        return changed;
    }

    private static Stamp stamp(Path path, Buffers state) {
        String text = state.text(path);
        if (text != null) {
            return new Unsaved(text);
        }
        try {
            BasicFileAttributes found = Files.readAttributes(path, BasicFileAttributes.class);
            return found.isRegularFile()
                    ? new Saved(found.lastModifiedTime(), found.size(), found.fileKey())
                    : new NoFile(found.isDirectory());
        } catch (IOException absent) {
            return new NoFile(false);
        }
    }

    private static Set<String> listing(Path folder, Buffers state) {
        try {
            return Set.copyOf(state.names(folder));
        } catch (IOException unlistable) {
            return Set.of();
        }
    }

    private Path stamped(Path path) {
        stamps.computeIfAbsent(path.normalize(), first -> stamp(first, buffers));
        return path;
    }

    @Override
    public Entry entry(Path path, boolean followLinks) {
        return buffers.entry(stamped(path), followLinks);
    }

    @Override
    public InputStream open(Path path) throws IOException {
        return buffers.open(stamped(path));
    }

    @Override
    public List<String> names(Path folder) throws IOException {
        List<String> names = buffers.names(stamped(folder));
        listings.putIfAbsent(folder.normalize(), Set.copyOf(names));
        return names;
    }

    @Override
    public Path realPath(Path path) throws IOException {
        return buffers.realPath(path);
    }

    @Override
    public Path linkTarget(Path link) throws IOException {
        return buffers.linkTarget(stamped(link));
    }

    @Override
    public boolean isExecutable(Path file) {
        return buffers.isExecutable(file);
    }

    @Override
    public boolean isSameFile(Path first, Path second) throws IOException {
        return buffers.isSameFile(first, second);
    }

    @Override
    public boolean isMountPoint(Path folder) throws IOException {
        return buffers.isMountPoint(folder);
    }
}
