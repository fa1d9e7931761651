package dev.stackc.compiler;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.PosixFilePermission;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Changes the files of one folder together: by one rename where one file changes, and by swapping the folder otherwise. */
final class FolderSwap {
    private static final int OWNER_ONLY = 0b110_000_000;

    private final Path folder;
    private final Path staged;
    private final Path retired;
    private final boolean posix;

    FolderSwap(Path folder, Path work) {
        this.folder = folder;
        this.staged = work.resolve("new");
        this.retired = work.resolve("old");
        this.posix = work.getFileSystem().supportedFileAttributeViews().contains("posix");
    }

    /** Files that are neither artifacts nor {@code removable} are kept. */
    void replace(List<Artifact> artifacts, List<String> removable, boolean withModes) throws IOException {
        finishInterruptedSwap();
        Set<Path> dropped = new HashSet<>();
        for (String path : removable) {
            dropped.add(folder.resolve(path));
        }
        List<Artifact> changed = new ArrayList<>();
        for (Artifact artifact : artifacts) {
            dropped.remove(folder.resolve(artifact.path()));
            if (!isCurrent(artifact, withModes)) {
                changed.add(artifact);
            }
        }
        if (changed.isEmpty() && dropped.isEmpty()) {
            return;
        }
        try {
            Files.createDirectories(staged);
            for (Artifact artifact : changed) {
                stage(artifact, withModes);
            }
            Path sole = changed.size() == 1 && dropped.isEmpty()
                    ? Path.of(changed.get(0).path())
                    : null;
            if (sole != null && sole.getNameCount() == 1 && Files.isRegularFile(folder.resolve(sole))) {
                Files.move(staged.resolve(sole), folder.resolve(sole), StandardCopyOption.ATOMIC_MOVE);
            } else {
                swap(dropped);
            }
        } finally {
            finishInterruptedSwap();
        }
    }

    /** Between its two renames a swap has no folder in place; the earlier one is then put back. */
    private void finishInterruptedSwap() throws IOException {
        if (Files.isDirectory(retired, LinkOption.NOFOLLOW_LINKS) && !Files.exists(folder, LinkOption.NOFOLLOW_LINKS)) {
            Files.move(retired, folder, StandardCopyOption.ATOMIC_MOVE);
        }
        delete(retired);
        delete(staged);
    }

    private void swap(Set<Path> dropped) throws IOException {
        if (Files.exists(folder, LinkOption.NOFOLLOW_LINKS)) {
            if (!Files.isDirectory(folder, LinkOption.NOFOLLOW_LINKS)) {
                throw new IOException("a file or a link is in the way of the folder");
            }
            carryOver(folder, dropped);
            Files.move(folder, retired, StandardCopyOption.ATOMIC_MOVE);
        } else {
            Files.createDirectories(folder.resolveSibling(""));
        }
        Files.move(staged, folder, StandardCopyOption.ATOMIC_MOVE);
    }

    /** Copies into the staged folder all that is neither replaced nor dropped. */
    private void carryOver(Path path, Set<Path> dropped) throws IOException {
        Path copy = staged.resolve(folder.relativize(path));
        if (Files.isDirectory(path, LinkOption.NOFOLLOW_LINKS)) {
            if (!Files.isWritable(path)) {
                // It could be swapped out, but never removed.
                throw new AccessDeniedException(path.toString());
            }
            List<Path> children = children(path);
            if (children.isEmpty()) {
                Files.createDirectories(copy);
            }
            for (Path child : children) {
                carryOver(child, dropped);
            }
            if (posix && Files.isDirectory(copy)) {
                Files.setPosixFilePermissions(copy, Files.getPosixFilePermissions(path));
            }
        } else if (!dropped.contains(path) && !Files.isRegularFile(copy)) {
            Files.createDirectories(copy.resolveSibling(""));
            Files.copy(path, copy, StandardCopyOption.COPY_ATTRIBUTES, LinkOption.NOFOLLOW_LINKS);
        }
    }

    private boolean isCurrent(Artifact artifact, boolean withModes) throws IOException {
        Path path = folder.resolve(artifact.path());
        byte[] bytes = artifact.bytes();
        Set<PosixFilePermission> wanted = withModes ? permissions(artifact) : null;
        return Files.isRegularFile(path, LinkOption.NOFOLLOW_LINKS)
                && Files.size(path) == bytes.length
                && Files.isReadable(path)
                && (wanted == null || wanted.equals(Files.getPosixFilePermissions(path)))
                && Arrays.equals(Files.readAllBytes(path), bytes);
    }

    private void stage(Artifact artifact, boolean withModes) throws IOException {
        Path path = staged.resolve(artifact.path());
        Files.createDirectories(path.resolveSibling(""));
        Set<PosixFilePermission> wanted = withModes ? permissions(artifact) : null;
        if (wanted != null) {
            // Private from its first moment, since it may hold a secret.
            Files.createFile(path, PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rw-------")));
        }
        Files.write(path, artifact.bytes());
        if (wanted != null) {
            Files.setPosixFilePermissions(path, wanted);
        }
    }

    /** A secret leaves only the owner's bits of a mode. Null means the default of the process. */
    private @Nullable Set<PosixFilePermission> permissions(Artifact artifact) {
        Integer mode = artifact.mode();
        if (!posix || (mode == null && !artifact.secret())) {
            return null;
        }
        int bits = mode == null ? OWNER_ONLY : artifact.secret() ? mode & 0b111_000_000 : mode;
        StringBuilder symbolic = new StringBuilder();
        for (int i = 0; i < 9; i++) {
            symbolic.append((bits >> (8 - i) & 1) == 1 ? "rwx".charAt(i % 3) : '-');
        }
        return PosixFilePermissions.fromString(symbolic.toString());
    }

    static void refuseLink(Path path) throws IOException {
        if (Files.isSymbolicLink(path)) {
            throw new IOException(path + " is a link, and nothing is written through one");
        }
    }

    /** Deletes one of our own working folders, following no link. */
    static void delete(Path path) throws IOException {
        if (Files.isDirectory(path, LinkOption.NOFOLLOW_LINKS)) {
            for (Path child : children(path)) {
                delete(child);
            }
        }
        Files.deleteIfExists(path);
    }

    private static List<Path> children(Path path) throws IOException {
        List<Path> children = new ArrayList<>();
        try (DirectoryStream<Path> stream = Files.newDirectoryStream(path)) {
            for (Path child : stream) {
                children.add(child);
            }
        }
        return children;
    }
}
