package dev.stackc.compiler.incremental;

import dev.stackc.source.Disk;
import dev.stackc.source.FileStore;
import dev.stackc.source.RealPlace;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The disk with an editor's unsaved texts laid over it. Immutable, so a compilation sees one state throughout. */
public final class Buffers implements FileStore {
    public static final Buffers NONE = new Buffers(Map.of());

    private static final Disk DISK = new Disk();

    private final Map<Path, String> texts;

    private Buffers(Map<Path, String> texts) {
        this.texts = texts;
    }

    /** The one name of a file, however many links lead to it. */
    public static Path identity(Path path) {
        Path real = RealPlace.of(path, DISK);
        return real == null ? path.normalize() : real;
    }

    /** With a file's unsaved text; null goes back to what is saved. */
    public Buffers with(Path path, @Nullable String text) {
        Map<Path, String> changed = new HashMap<>(texts);
        if (text == null) {
            changed.remove(identity(path));
        } else {
            changed.put(identity(path), text);
        }
        return new Buffers(changed);
    }

    /** Null where the file is not open. */
    public @Nullable String text(Path path) {
        return texts.isEmpty() ? null : texts.get(identity(path));
    }

    @Override
    public Entry entry(Path path, boolean followLinks) {
        Entry saved = DISK.entry(path, followLinks);
        return saved == Entry.ABSENT && text(path) != null ? Entry.FILE : saved;
    }

    @Override
    public InputStream open(Path path) throws IOException {
        String text = text(path);
        return text == null ? DISK.open(path) : new ByteArrayInputStream(text.getBytes(StandardCharsets.UTF_8));
    }

    @Override
    public List<String> names(Path folder) throws IOException {
        Set<String> names = new HashSet<>(DISK.names(folder));
        Path real = identity(folder);
        for (Path open : texts.keySet()) {
            if (real.equals(open.getParent())) {
                names.add(String.valueOf(open.getFileName()));
            }
        }
        return List.copyOf(names);
    }

    @Override
    public Path realPath(Path path) throws IOException {
        try {
            return DISK.realPath(path);
        } catch (NoSuchFileException neverSaved) {
            if (text(path) == null) {
                throw neverSaved;
            }
            return identity(path);
        }
    }

    @Override
    public Path linkTarget(Path link) throws IOException {
        return DISK.linkTarget(link);
    }

    @Override
    public boolean isExecutable(Path file) {
        return DISK.isExecutable(file);
    }

    @Override
    public boolean isSameFile(Path first, Path second) throws IOException {
        return first.equals(second) || DISK.isSameFile(first, second);
    }

    @Override
    public boolean isMountPoint(Path folder) throws IOException {
        return DISK.isMountPoint(folder);
    }
}
