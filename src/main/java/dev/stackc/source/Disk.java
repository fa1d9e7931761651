package dev.stackc.source;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.List;

/** The files of this machine. */
public sealed class Disk implements FileStore permits RememberedPaths {
    @Override
    public Entry entry(Path path, boolean followLinks) {
        try {
            BasicFileAttributes found = followLinks
                    ? Files.readAttributes(path, BasicFileAttributes.class)
                    : Files.readAttributes(path, BasicFileAttributes.class, LinkOption.NOFOLLOW_LINKS);
            if (found.isSymbolicLink()) {
                return Entry.LINK;
            }
            return found.isRegularFile() ? Entry.FILE : found.isDirectory() ? Entry.FOLDER : Entry.OTHER;
        } catch (IOException absent) {
            return Entry.ABSENT;
        }
    }

    @Override
    public InputStream open(Path path) throws IOException {
        return Files.newInputStream(path);
    }

    @Override
    public List<String> names(Path folder) throws IOException {
        String[] names = folder.toFile().list();
        if (names == null) {
            throw new AccessDeniedException(folder.toString());
        }
        return List.of(names);
    }

    @Override
    public Path realPath(Path path) throws IOException {
        return path.toRealPath();
    }

    @Override
    public Path linkTarget(Path link) throws IOException {
        return Files.readSymbolicLink(link);
    }

    @Override
    public boolean isExecutable(Path file) {
        return Files.isExecutable(file);
    }

    @Override
    public boolean isSameFile(Path first, Path second) throws IOException {
        return Files.isSameFile(first, second);
    }

    @Override
    public boolean isMountPoint(Path folder) throws IOException {
        Path parent = folder.getParent();
        return parent == null || !Files.getFileStore(folder).equals(Files.getFileStore(parent));
    }
}
