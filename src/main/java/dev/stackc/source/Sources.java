package dev.stackc.source;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.CoderResult;
import java.nio.charset.StandardCharsets;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.InvalidPathException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** Reads UTF-8 files, each once, and names them relative to one folder. Safe to share between threads. */
public final class Sources {
    private final Path root;
    private final FileStore store;
    private final Cancellation cancellation;
    private final Map<Path, SourceFile> cache;
    private final @Nullable FilesRead record;

    public Sources(Path root) {
        this(root, new Disk());
    }

    public Sources(Path root, FileStore store) {
        this(root, store, Cancellation.NEVER);
    }

    public Sources(Path root, FileStore store, Cancellation cancellation) {
        this(root.toAbsolutePath().normalize(), store, cancellation, new ConcurrentHashMap<>(), null);
    }

    private Sources(
            Path root,
            FileStore store,
            Cancellation cancellation,
            Map<Path, SourceFile> cache,
            @Nullable FilesRead record) {
        this.root = root;
        this.store = store;
        this.cancellation = cancellation;
        this.cache = cache;
        this.record = record;
    }

    /** The same files, still read once, with all that is asked of them noted in a record; null notes nothing. */
    public Sources recordingIn(@Nullable FilesRead replaced) {
        return new Sources(root, store, cancellation, cache, replaced);
    }

    public Cancellation cancellation() {
        return cancellation;
    }

    /** Every question about a path passes here. */
    Path asked(Path path) {
        cancellation.check();
        Path absolute = root.resolve(path);
        if (record != null) {
            record.addFile(absolute);
        }
        return absolute;
    }

    /** What a path names, after following links. */
    public FileStore.Entry entry(Path path) {
        return store.entry(asked(path), true);
    }

    public boolean isExecutable(Path path) {
        return store.isExecutable(asked(path));
    }

    public FileStore store() {
        return store;
    }

    public Path root() {
        return root;
    }

    /** A path as a user wrote it, taken from a folder. */
    public static Path resolve(Path folder, String written) {
        try {
            return folder.resolve(written);
        } catch (InvalidPathException invalid) {
            throw new Fault(FileUnreadable.RULE, null, "\"" + written + "\" is not a path: " + invalid.getReason());
        }
    }

    /** The name of a path in reports. */
    public String nameOf(Path path) {
        Path absolute = root.resolve(path).normalize();
        Path parent = root.getParent();
        boolean near = absolute.startsWith(root)
                || (parent != null && parent.getNameCount() > 0 && absolute.startsWith(parent));
        return (near ? root.relativize(absolute) : absolute).toString().replace('\\', '/');
    }

    /** Throws a fault without a place where the file cannot be read: the caller knows who asked for it. */
    public SourceFile read(Path path) {
        Path absolute = asked(path);
        SourceFile known = cache.get(absolute);
        if (known != null) {
            return known;
        }
        SourceFile file = decode(nameOf(absolute), absolute, bytes(absolute));
        SourceFile raced = cache.putIfAbsent(absolute, file);
        return raced == null ? file : raced;
    }

    public byte[] bytes(Path path) {
        if (entry(path) == FileStore.Entry.FOLDER) {
            throw unreadable(path, "it is a folder");
        }
        try (InputStream in = store.open(asked(path))) {
            byte[] bytes = in.readNBytes((int) Math.min(Limit.FILE_BYTES.maximum() + 1, Integer.MAX_VALUE - 8));
            if (bytes.length > Limit.FILE_BYTES.maximum()) {
                throw Limit.FILE_BYTES
                        .exceeded()
                        .orAt(SourceFile.onDisk(nameOf(path), path, "").firstLine());
            }
            return bytes;
        } catch (NoSuchFileException missing) {
            throw unreadable(path, "no such file").note(neighbourHint(path));
        } catch (IOException failure) {
            throw unreadable(path, reason(failure));
        }
    }

    /** The names in a folder, sorted; null where the path is no folder. One that cannot be listed is a fault. */
    public @Nullable List<String> names(Path folder) {
        if (entry(folder) != FileStore.Entry.FOLDER) {
            return null;
        }
        if (record != null) {
            record.addFolder(root.resolve(folder));
        }
        try {
            return List.copyOf(new TreeSet<>(store.names(root.resolve(folder))));
        } catch (IOException failure) {
            throw unreadable(folder, reason(failure));
        }
    }

    /** The cause of a failed file operation, in words. */
    public static String reason(IOException failure) {
        if (failure instanceof AccessDeniedException) {
            return "permission denied";
        }
        if (failure instanceof NoSuchFileException) {
            return "no such file or folder";
        }
        if (failure instanceof java.nio.file.FileAlreadyExistsException exists) {
            return exists.getFile() + " is in the way";
        }
        String reason = failure instanceof FileSystemException system ? system.getReason() : failure.getMessage();
        return reason == null ? failure.getClass().getSimpleName() : reason;
    }

    Fault unreadable(Path path, String reason) {
        return new Fault(
                FileUnreadable.RULE,
                null,
                "cannot read " + (nameOf(path).isEmpty() ? "." : nameOf(path)) + ": " + reason);
    }

    private @Nullable String neighbourHint(Path path) {
        try {
            return Spelling.hint(
                    String.valueOf(path.getFileName()),
                    store.names(root.resolve(path).resolveSibling("")));
        } catch (IOException noFolder) {
            return null;
        }
    }

    /** Decodes strictly, and keeps a byte-order mark, as Ansible does in templates. */
    public static SourceFile decode(String name, Path path, byte[] bytes) {
        String text = new String(bytes, StandardCharsets.UTF_8);
        if (looksLikeUtf16(bytes)) {
            throw new Fault(
                            FileEncoding.RULE,
                            SourceFile.onDisk(name, path, "").firstLine(),
                            name + " is UTF-16, not UTF-8")
                    .note("save it as UTF-8; in PowerShell, use -Encoding utf8");
        }
        if (text.indexOf('\uFFFD') >= 0) {
            ByteBuffer in = ByteBuffer.wrap(bytes);
            CharBuffer out = CharBuffer.allocate(bytes.length);
            CoderResult result = StandardCharsets.UTF_8.newDecoder().decode(in, out, true);
            if (result.isError()) {
                Span place = SourceFile.onDisk(name, path, text).span(out.position(), out.position() + 1);
                String found = String.format(Locale.ROOT, "0x%02X", bytes[in.position()]);
                throw new Fault(FileEncoding.RULE, place, name + " is not UTF-8 text: it holds the byte " + found);
            }
        }
        return SourceFile.onDisk(name, path, text);
    }

    private static boolean looksLikeUtf16(byte[] bytes) {
        if (bytes.length < 2) {
            return false;
        }
        int mark = (bytes[0] & 0xFF) << 8 | (bytes[1] & 0xFF);
        if (mark == 0xFFFE || mark == 0xFEFF) {
            return true;
        }
        // Without a mark, it shows in a start of plain letters that has a zero in every other byte.
        int zeros = bytes[0] == 0 ? 0 : 1;
        for (int at = 0; at < Math.min(bytes.length, 16); at++) {
            if ((bytes[at] == 0) != (at % 2 == zeros)) {
                return false;
            }
        }
        return bytes.length >= 8;
    }
}
