package dev.stackc.compiler;

import dev.stackc.source.Fault;
import dev.stackc.source.FileUnwritable;
import dev.stackc.source.Sources;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFilePermissions;
import org.jspecify.annotations.Nullable;

/** Writes one file whole or not at all. */
public final class SingleFile {
    private static final int MOST_LINKS = 40;

    private SingleFile() {}

    /** A secret file is readable by its owner alone; any other keeps the mode that it had. */
    public static void write(Path file, byte[] bytes, boolean secret) {
        try {
            if (descriptor(file) != null || (Files.exists(file) && !Files.isRegularFile(file))) {
                Files.write(file, bytes, StandardOpenOption.APPEND);
            } else {
                replace(Files.exists(file) ? file.toRealPath() : file.toAbsolutePath(), bytes, secret);
            }
        } catch (IOException failure) {
            throw new Fault(FileUnwritable.RULE, null, "cannot write " + file + ": " + Sources.reason(failure));
        }
    }

    /** The number of the open stream of this process that a path names, as {@code /dev/stdout} does; otherwise null. */
    public static @Nullable String descriptor(Path file) {
        Path step = file.toAbsolutePath();
        try {
            for (int links = 0; links < MOST_LINKS; links++) {
                Path folder = step.resolveSibling("").toRealPath();
                if (folder.equals(Path.of("/dev/fd"))
                        || folder.equals(Path.of(
                                "/proc", Long.toString(ProcessHandle.current().pid()), "fd"))) {
                    return String.valueOf(step.getFileName());
                }
                if (!Files.isSymbolicLink(step)) {
                    return null;
                }
                step = step.resolveSibling(Files.readSymbolicLink(step));
            }
            return null;
        } catch (IOException noSuchFolder) {
            return null;
        }
    }

    private static void replace(Path file, byte[] bytes, boolean secret) throws IOException {
        Files.createDirectories(file.resolveSibling(""));
        Path staged = file.resolveSibling(
                "." + file.getFileName() + "." + ProcessHandle.current().pid());
        boolean posix = file.getFileSystem().supportedFileAttributeViews().contains("posix");
        try {
            if (posix && secret) {
                Files.createFile(
                        staged, PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rw-------")));
            } else {
                Files.createFile(staged);
            }
            Files.write(staged, bytes);
            if (posix && !secret && Files.exists(file)) {
                Files.setPosixFilePermissions(staged, Files.getPosixFilePermissions(file));
            }
            Files.move(staged, file, StandardCopyOption.ATOMIC_MOVE);
        } finally {
            Files.deleteIfExists(staged);
        }
    }
}
