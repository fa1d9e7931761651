package dev.stackc.compiler;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.DirectoryNotEmptyException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import org.jspecify.annotations.Nullable;

/** Keeps other processes out of an output folder. Its holder may remove the lock file, so that none is committed. */
final class FolderLock implements AutoCloseable {
    /** Each new try follows another writer's whole turn, so only a broken folder comes near this. */
    private static final int MOST_TRIES = 10_000;

    private final Path file;
    private final FileChannel channel;

    private FolderLock(Path file, FileChannel channel) {
        this.file = file;
        this.channel = channel;
    }

    /** Waits for the lock in a working folder, which it creates. */
    static FolderLock take(Path folder) throws IOException {
        Path file = folder.resolve("lock");
        for (int tries = 1; ; tries++) {
            FolderSwap.refuseLink(folder);
            FolderSwap.refuseLink(file);
            try {
                FolderLock lock = tryTake(folder, file);
                if (lock != null) {
                    return lock;
                }
            } catch (NoSuchFileException | FileAlreadyExistsException removedMeanwhile) {
                if (tries >= MOST_TRIES) {
                    throw removedMeanwhile;
                }
            }
        }
    }

    /** Null where the file was removed while this process waited on it: a removed one is longer than its successor. */
    private static @Nullable FolderLock tryTake(Path folder, Path file) throws IOException {
        Files.createDirectories(folder);
        FileChannel channel =
                FileChannel.open(file, StandardOpenOption.CREATE, StandardOpenOption.WRITE, LinkOption.NOFOLLOW_LINKS);
        boolean held = false;
        try {
            channel.lock();
            held = channel.size() == Files.size(file);
            return held ? new FolderLock(file, channel) : null;
        } finally {
            if (!held) {
                channel.close();
            }
        }
    }

    /** Removes the lock file, and its folder unless another writer has work there. Nothing may be written afterwards. */
    void remove() throws IOException {
        Files.delete(file);
        channel.write(ByteBuffer.allocate(1), channel.size());
        try {
            Files.deleteIfExists(file.resolveSibling(""));
        } catch (DirectoryNotEmptyException inUse) {
            // The other writer tidies up in its turn.
        }
    }

    @Override
    public void close() throws IOException {
        channel.close();
    }
}
