package dev.stackc.compiler;

import dev.stackc.source.Fault;
import dev.stackc.source.FileUnwritable;
import dev.stackc.source.Sources;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.PosixFilePermissions;

/** Writes one file whole or not at all. */
public final class SingleFile {
    private SingleFile() {}

    /** A secret file is readable by its owner alone; any other keeps the mode that it had. */
    public static void write(Path file, byte[] bytes, boolean secret) {
        try {
            if (Files.exists(file) && !Files.isRegularFile(file)) {
                Files.write(file, bytes);
            } else {
                replace(Files.exists(file) ? file.toRealPath() : file.toAbsolutePath(), bytes, secret);
            }
        } catch (IOException failure) {
            throw new Fault(FileUnwritable.RULE, null, "cannot write " + file + ": " + Sources.reason(failure));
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
