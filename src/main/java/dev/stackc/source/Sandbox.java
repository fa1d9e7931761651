package dev.stackc.source;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/**
 * The way to a project's files. It confines what may be read, since CI renders other people's pull requests: each method
 * refuses a path that leads outside, or whose real place cannot be worked out. Relative paths start at the root. Immutable.
 */
public final class Sandbox {
    private final Sources sources;
    private final Map<String, String> environment;
    private final @Nullable List<Path> folders;
    private final Set<String> variables;
    private final @Nullable FileOverlay overlay;

    private Sandbox(
            Sources sources,
            Map<String, String> environment,
            @Nullable List<Path> folders,
            Set<String> variables,
            @Nullable FileOverlay overlay) {
        this.overlay = overlay;
        this.sources = sources;
        this.environment = environment;
        this.folders = folders;
        this.variables = variables;
    }

    /** For commands that have no project: everything can be read. */
    public static Sandbox open(Sources sources, Map<String, String> environment) {
        return new Sandbox(sources, environment, null, Set.of(), null);
    }

    /** Only the root of {@code sources}, the given paths and the named environment variables can be read. */
    public static Sandbox confined(
            Sources sources, Map<String, String> environment, List<Path> paths, Set<String> variables) {
        List<Path> folders = new ArrayList<>();
        List<Path> named = new ArrayList<>(paths);
        named.add(0, sources.root());
        for (Path path : named) {
            Path real = RealPlace.of(path.toAbsolutePath(), sources.store());
            if (real != null) {
                folders.add(real);
            }
        }
        return new Sandbox(sources, environment, List.copyOf(folders), Set.copyOf(variables), null);
    }

    /** The same confinement, with all that is asked of the files noted in a record; null notes nothing. */
    public Sandbox recordingIn(@Nullable FilesRead record) {
        return new Sandbox(sources.recordingIn(record), environment, folders, variables, overlay);
    }

    /** The same confinement, over another store of the same folder. */
    public Sandbox over(Sources other) {
        return new Sandbox(other, environment, folders, variables, overlay);
    }

    /** The same, with files in memory over those of the store. They can be read wherever they are said to lie. */
    public Sandbox under(@Nullable FileOverlay replaced) {
        return new Sandbox(sources, environment, folders, variables, replaced);
    }

    private FileStore.@Nullable Entry overlaid(Path path) {
        return overlay == null ? null : overlay.entry(normal(path));
    }

    private Path normal(Path path) {
        return sources.root().resolve(path).normalize();
    }

    public Sources sources() {
        return sources;
    }

    public boolean permits(Path path) {
        Path absolute = sources.asked(path);
        if (folders == null || overlaid(path) != null) {
            return true;
        }
        Path real = RealPlace.of(absolute, sources.store());
        if (real == null) {
            return false;
        }
        Path unused = sources.asked(real);
        for (Path folder : folders) {
            if (real.startsWith(folder)) {
                return true;
            }
        }
        return false;
    }

    /** The absolute path, or a fault that names the key to add. Ask before even testing that a file exists. */
    public Path require(Path path) {
        if (!permits(path)) {
            throw refusal(path);
        }
        return sources.root().resolve(path);
    }

    /** A path of the command line may lie anywhere, but no link of the project may lead it outside. */
    public Path requireNamed(Path path) {
        Path absolute = sources.root().resolve(path);
        return folders != null && ownLinkIn(absolute) != null ? require(absolute) : absolute;
    }

    /** The last link on the way to a path that lies inside the confinement, and so is the project's own; null for none. */
    public @Nullable Path ownLinkIn(Path path) {
        for (Path step = sources.root().resolve(path); step != null; step = step.getParent()) {
            Path parent = step.getParent();
            if (parent != null && sources.store().entry(step, false) == FileStore.Entry.LINK && isInside(parent)) {
                return step;
            }
        }
        return null;
    }

    private Fault refusal(Path path) {
        String name = sources.nameOf(path);
        if (RealPlace.of(sources.root().resolve(path), sources.store()) == null) {
            return new Fault(
                            OutsideConfinement.RULE, null, "cannot tell whether " + name + " leads outside the project")
                    .note("its links form a loop, or its real path is too long");
        }
        return new Fault(OutsideConfinement.RULE, null, name + " leads outside the project")
                .note("to let it be read, add its folder to allow.paths in stackc.yaml, or pass --allow-path");
    }

    public SourceFile read(Path path) {
        return overlay != null && overlaid(path) != null ? overlay.read(normal(path)) : sources.read(require(path));
    }

    public byte[] bytes(Path path) {
        return overlaid(path) != null
                ? read(path).text().getBytes(StandardCharsets.UTF_8)
                : sources.bytes(require(path));
    }

    /** What a path names, after following links. */
    public FileStore.Entry entry(Path path) {
        FileStore.Entry overlaid = overlaid(path);
        return overlaid != null ? overlaid : sources.entry(require(path));
    }

    public boolean exists(Path path) {
        return entry(path) != FileStore.Entry.ABSENT;
    }

    public boolean isFile(Path path) {
        return entry(path) == FileStore.Entry.FILE;
    }

    public boolean isFolder(Path path) {
        return entry(path) == FileStore.Entry.FOLDER;
    }

    /** A link inside the project may be seen even where it leads outside. */
    public boolean isLink(Path path) {
        if (overlaid(path) != null) {
            return false;
        }
        Path absolute = sources.asked(path);
        Path parent = absolute.getParent();
        if (parent != null && isInside(parent) && sources.store().entry(absolute, false) == FileStore.Entry.LINK) {
            return true;
        }
        return sources.store().entry(require(path), false) == FileStore.Entry.LINK;
    }

    private boolean isInside(Path folder) {
        return recordingIn(null).permits(folder);
    }

    /** The names in a folder, sorted; null where the path is no folder. */
    public @Nullable List<String> names(Path folder) {
        if (overlay != null && overlaid(folder) == FileStore.Entry.FOLDER) {
            Set<String> all = new TreeSet<>(overlay.names(normal(folder)));
            Sandbox below = under(null);
            List<String> stored = below.permits(folder) ? below.names(folder) : null;
            all.addAll(stored == null ? List.of() : stored);
            return List.copyOf(all);
        }
        List<String> names = sources.names(require(folder));
        // Listed again under its real name, so that the record holds that one too.
        Path real = names == null ? null : RealPlace.of(sources.root().resolve(folder), sources.store());
        return real == null || real.equals(sources.root().resolve(folder)) ? names : sources.names(real);
    }

    /** The path of something that exists, with every link resolved. */
    public Path realPath(Path path) {
        if (overlaid(path) != null) {
            return normal(path);
        }
        try {
            return sources.store().realPath(require(path));
        } catch (IOException failure) {
            throw sources.unreadable(path, Sources.reason(failure));
        }
    }

    public boolean isSameFile(Path first, Path second) {
        try {
            return sources.store().isSameFile(realPath(first), realPath(second));
        } catch (IOException failure) {
            throw sources.unreadable(first, Sources.reason(failure));
        }
    }

    public boolean isMountPoint(Path path) {
        try {
            return isFolder(path) && !isLink(path) && sources.store().isMountPoint(realPath(path));
        } catch (IOException failure) {
            throw sources.unreadable(path, Sources.reason(failure));
        }
    }

    /** The first file of that name in the folders, or null. A name that only leads outside is refused. */
    public @Nullable Path find(String name, List<Path> searched) {
        for (Path folder : searched) {
            Path candidate = Sources.resolve(folder, name);
            // Most candidates are absent, and their real place is dear. What lies outside changes no answer.
            if (Objects.requireNonNullElse(overlaid(candidate), sources.entry(candidate)) == FileStore.Entry.FILE
                    && permits(candidate)) {
                return candidate;
            }
        }
        for (int i = searched.size() - 1; i >= 0; i--) {
            require(Sources.resolve(searched.get(i), name));
        }
        return null;
    }

    /** An environment variable, null where it is unset, or a fault that names the key to add. */
    public @Nullable String environmentVariable(String name) {
        if (folders != null && !variables.contains(name)) {
            throw new Fault(OutsideConfinement.RULE, null, "templates may not read the environment variable " + name)
                    .note("to let it be read, add it to allow.env in stackc.yaml, or pass --allow-env " + name);
        }
        return environment.get(name);
    }
}
