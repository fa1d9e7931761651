package dev.stackc.source;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** The disk, asked about each path once. For a run that writes nothing and compiles the same files many times. */
public final class RememberedPaths implements FileStore {
    private final FileStore disk = new Disk();
    private final Map<Path, Entry> entries = new ConcurrentHashMap<>();
    private final Map<Path, Path> realPaths = new ConcurrentHashMap<>();

    @Override
    public Entry entry(Path path, boolean followLinks) {
        return followLinks ? entries.computeIfAbsent(path, this::followed) : disk.entry(path, false);
    }

    private Entry followed(Path path) {
        return disk.entry(path, true);
    }

    @Override
    public Path realPath(Path path) throws IOException {
        Path real = realPaths.get(path);
        if (real == null) {
            real = disk.realPath(path);
            realPaths.put(path, real);
        }
        return real;
    }

    @Override
    public InputStream open(Path path) throws IOException {
        return disk.open(path);
    }

    @Override
    public List<String> names(Path folder) throws IOException {
        return disk.names(folder);
    }

    @Override
    public Path linkTarget(Path link) throws IOException {
        return disk.linkTarget(link);
    }

    @Override
    public boolean isExecutable(Path file) {
        return disk.isExecutable(file);
    }

    @Override
    public boolean isSameFile(Path first, Path second) throws IOException {
        return disk.isSameFile(first, second);
    }

    @Override
    public boolean isMountPoint(Path folder) throws IOException {
        return disk.isMountPoint(folder);
    }
}
