package dev.stackc.compiler;

import dev.stackc.source.Disk;
import dev.stackc.source.Fault;
import dev.stackc.source.FileUnwritable;
import dev.stackc.source.RealPlace;
import dev.stackc.source.Sources;
import dev.stackc.source.Stable;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;

/**
 * Writes targets below one folder, each whole or not at all. Its {@code .stackc} subfolder holds a lock, the staged
 * files, and the list of what was written, so that no file of anyone else's is ever removed.
 */
@Stable
public final class OutputFolder {
    private static final String WORK = ".stackc";

    private final Path root;
    private boolean locked;

    public OutputFolder(Path root) {
        this.root = root;
    }

    /** Replaces a target's files, and removes those that an earlier build wrote and this one does not. */
    public void write(String target, List<Artifact> artifacts) {
        whileLocked(target, false, () -> {
            Path work = workFolder(target);
            Path list = work.resolve("written");
            List<String> earlier = listed(list);
            List<String> paths = new ArrayList<>();
            for (Artifact artifact : artifacts) {
                paths.add(artifact.path());
            }
            new FolderSwap(targetFolder(target), work).replace(artifacts, earlier, true);
            if (!paths.equals(earlier)) {
                Path staged = work.resolve("written.new");
                FolderSwap.delete(staged);
                Files.move(
                        Files.write(staged, paths, StandardOpenOption.CREATE_NEW),
                        list,
                        StandardCopyOption.ATOMIC_MOVE);
            }
        });
    }

    /** The list may have come with the project, so a link or a stray byte in it counts for nothing. */
    private static List<String> listed(Path list) throws IOException {
        return Files.isRegularFile(list, LinkOption.NOFOLLOW_LINKS)
                ? new String(Files.readAllBytes(list), StandardCharsets.UTF_8)
                        .replace('\0', '?')
                        .lines()
                        .toList()
                : List.of();
    }

    /** Replaces a target's files and removes the named ones, leaving no record behind: for folders that are committed. */
    public void writeCommitted(String target, List<Artifact> artifacts, List<String> obsolete) {
        whileLocked(target, true, () -> {
            Path work = workFolder(target);
            new FolderSwap(targetFolder(target), work).replace(artifacts, obsolete, false);
            FolderSwap.delete(work);
        });
    }

    /**
     * Keeps all other writers out while the work reads a target's committed files and then calls {@link #writeCommitted} on
     * this object, so that what it writes fits what it read.
     */
    public void exclusively(String target, Runnable work) {
        whileLocked(target, true, work::run);
    }

    private interface Work {
        void run() throws IOException;
    }

    private void whileLocked(String target, boolean leaveNoTrace, Work work) {
        // A file lock belongs to the process, so threads need a lock of their own.
        synchronized (OutputFolder.class) {
            try {
                if (locked) {
                    work.run();
                } else {
                    lockAndRun(leaveNoTrace, work);
                }
            } catch (IOException failure) {
                throw new Fault(
                                FileUnwritable.RULE,
                                null,
                                "cannot write " + root.resolve(target) + ": " + Sources.reason(failure))
                        .note("its earlier files are as they were");
            }
        }
    }

    private void lockAndRun(boolean leaveNoTrace, Work work) throws IOException {
        try (FolderLock lock = FolderLock.take(root.resolve(WORK))) {
            try {
                locked = true;
                work.run();
            } finally {
                locked = false;
                if (leaveNoTrace) {
                    lock.remove();
                }
            }
        }
    }

    private Path workFolder(String target) throws IOException {
        Path folder = root.resolve(WORK)
                .resolve("target-" + target.replace("%", "%25").replace("/", "%2F"));
        FolderSwap.refuseLink(folder);
        return Files.createDirectories(folder);
    }

    private Path targetFolder(String target) throws IOException {
        Path folder = root;
        for (Path name : Path.of(target)) {
            folder = folder.resolve(name);
            FolderSwap.refuseLink(folder);
        }
        return folder;
    }

    /** Whether a path leads into a folder on the disk, or may do so for all that can be told. */
    public static boolean isInside(Path path, Path folder) {
        Path real = RealPlace.of(path, new Disk());
        Path realFolder = RealPlace.of(folder, new Disk());
        return real == null || (realFolder != null && real.startsWith(realFolder));
    }
}
