package dev.stackc.compiler;

import dev.stackc.source.Disk;
import dev.stackc.source.Fault;
import dev.stackc.source.FileUnwritable;
import dev.stackc.source.RealPlace;
import dev.stackc.source.Sources;
import dev.stackc.source.Stable;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.FileSystemException;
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

    public OutputFolder(Path root) {
        this.root = root;
    }

    /** Replaces a target's files, and removes those that an earlier build wrote and this one does not. */
    public void write(String target, List<Artifact> artifacts) {
        locked(target, work -> {
            Path list = work.resolve("written");
            List<String> earlier = Files.exists(list) ? Files.readAllLines(list) : List.of();
            List<String> paths = new ArrayList<>();
            for (Artifact artifact : artifacts) {
                paths.add(artifact.path());
            }
            new FolderSwap(root.resolve(target), work).replace(artifacts, earlier, true);
            if (!paths.equals(earlier)) {
                Files.move(Files.write(work.resolve("written.new"), paths), list, StandardCopyOption.ATOMIC_MOVE);
            }
        });
    }

    /** Replaces a target's files and removes the named ones, leaving no record behind: for folders that are committed. */
    public void writeCommitted(String target, List<Artifact> artifacts, List<String> obsolete) {
        locked(target, work -> {
            new FolderSwap(root.resolve(target), work).replace(artifacts, obsolete, false);
            FolderSwap.delete(work);
            try {
                Files.delete(root.resolve(WORK).resolve("lock"));
                Files.delete(root.resolve(WORK));
            } catch (FileSystemException inUse) {
                // Another run has work here, and will tidy up in its turn.
            }
        });
    }

    private interface Work {
        void run(Path workFolder) throws IOException;
    }

    private void locked(String target, Work work) {
        Path lock = root.resolve(WORK).resolve("lock");
        try {
            // A file lock belongs to the process, so threads need a lock of their own.
            synchronized (OutputFolder.class) {
                boolean done = false;
                while (!done) {
                    done = tryLocked(lock, target, work);
                }
            }
        } catch (IOException failure) {
            throw new Fault(
                            FileUnwritable.RULE,
                            null,
                            "cannot write " + root.resolve(target) + ": " + Sources.reason(failure))
                    .note("its earlier files are as they were");
        }
    }

    /** False where another run removed the lock while this one waited for it. */
    private boolean tryLocked(Path lock, String target, Work work) throws IOException {
        Path workFolder = root.resolve(WORK)
                .resolve("target-" + target.replace("%", "%25").replace("/", "%2F"));
        if (Files.isSymbolicLink(root.resolve(WORK)) || Files.isSymbolicLink(workFolder)) {
            throw new IOException(WORK + " is a link");
        }
        Files.createDirectories(root.resolve(WORK));
        try (FileChannel channel = FileChannel.open(
                lock, StandardOpenOption.CREATE, StandardOpenOption.WRITE, LinkOption.NOFOLLOW_LINKS)) {
            channel.lock();
            if (!Files.exists(lock)) {
                return false;
            }
            work.run(Files.createDirectories(workFolder));
            return true;
        }
    }

    /** Whether a path leads into a folder on the disk, or may do so for all that can be told. */
    public static boolean isInside(Path path, Path folder) {
        Path real = RealPlace.of(path, new Disk());
        Path realFolder = RealPlace.of(folder, new Disk());
        return real == null || (realFolder != null && real.startsWith(realFolder));
    }
}
