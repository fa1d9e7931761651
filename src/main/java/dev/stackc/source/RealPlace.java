package dev.stackc.source;

import java.io.IOException;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** Works out where a path leads, also where its end does not exist. */
public final class RealPlace {
    /** As in Linux. */
    private static final int MOST_LINKS = 40;

    /** No system opens a path of more names. */
    private static final int MOST_NAMES = 2048;

    private final FileStore store;
    private int links;

    private RealPlace(FileStore store) {
        this.store = store;
    }

    /** An absolute path with its links resolved. Null where that cannot be done, and the caller must then refuse it. */
    public static @Nullable Path of(Path path, FileStore store) {
        return path.getNameCount() > MOST_NAMES ? null : new RealPlace(store).follow(path);
    }

    private @Nullable Path follow(Path path) {
        try {
            return store.realPath(path);
        } catch (IOException unresolved) {
            return switch (store.entry(path, false)) {
                case ABSENT -> belowParent(path);
                case LINK -> behindLink(path);
                default -> null;
            };
        }
    }

    private @Nullable Path belowParent(Path path) {
        Path parent = path.getParent();
        Path name = path.getFileName();
        if (parent == null || name == null) {
            return path;
        }
        Path folder = follow(parent);
        if (folder == null) {
            return null;
        }
        Path place = folder.resolve(name).normalize();
        // After "missing/..", the path is back among things that exist, and one of them may be a link.
        return store.entry(place, false) == FileStore.Entry.LINK ? behindLink(place) : place;
    }

    private @Nullable Path behindLink(Path link) {
        try {
            return ++links > MOST_LINKS ? null : follow(link.resolveSibling(store.linkTarget(link)));
        } catch (IOException unreadable) {
            return null;
        }
    }
}
