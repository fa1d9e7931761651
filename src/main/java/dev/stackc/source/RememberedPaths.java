package dev.stackc.source;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** The disk, asked about each path once. For a run that writes nothing and compiles the same files many times. */
public final class RememberedPaths extends Disk {
    private final Map<Path, Entry> entries = new ConcurrentHashMap<>();
    private final Map<Path, Path> realPaths = new ConcurrentHashMap<>();

    @Override
    public Entry entry(Path path, boolean followLinks) {
        return followLinks
                ? entries.computeIfAbsent(path, asked -> super.entry(asked, true))
                : super.entry(path, false);
    }

    @Override
    public Path realPath(Path path) throws IOException {
        Path real = realPaths.get(path);
        if (real == null) {
            real = super.realPath(path);
            realPaths.put(path, real);
        }
        return real;
    }
}
