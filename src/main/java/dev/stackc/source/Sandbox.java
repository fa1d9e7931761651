package dev.stackc.source;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Confines what templates may read, since CI renders other people's pull requests. Immutable. */
public final class Sandbox {
    private final Sources sources;
    private final Map<String, String> environment;
    private final @Nullable List<Path> folders;
    private final Set<String> variables;

    private Sandbox(
            Sources sources, Map<String, String> environment, @Nullable List<Path> folders, Set<String> variables) {
        this.sources = sources;
        this.environment = environment;
        this.folders = folders;
        this.variables = variables;
    }

    /** For commands that have no project: everything can be read. */
    public static Sandbox open(Sources sources, Map<String, String> environment) {
        return new Sandbox(sources, environment, null, Set.of());
    }

    /** Only the root of {@code sources}, the given paths and the named environment variables can be read. */
    public static Sandbox confined(
            Sources sources, Map<String, String> environment, List<Path> paths, Set<String> variables) {
        List<Path> folders = new ArrayList<>();
        folders.add(followLinks(sources.root(), sources.store()));
        for (Path path : paths) {
            folders.add(followLinks(path.toAbsolutePath(), sources.store()));
        }
        return new Sandbox(sources, environment, List.copyOf(folders), Set.copyOf(variables));
    }

    public Sources sources() {
        return sources;
    }

    public boolean permits(Path path) {
        if (folders == null) {
            return true;
        }
        Path real = followLinks(sources.root().resolve(path), sources.store());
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
            throw new Fault(OutsideConfinement.RULE, null, sources.nameOf(path) + " leads outside the project")
                    .note("to let it be read, add its folder to allow.paths in stackc.yaml, or pass --allow-path");
        }
        return sources.root().resolve(path);
    }

    public SourceFile read(Path path) {
        return sources.read(require(path));
    }

    /** The first file of that name in the folders, or null. A name that only leads outside is refused. */
    public @Nullable Path find(String name, List<Path> searched) {
        Path refused = null;
        for (Path folder : searched) {
            Path candidate = Sources.resolve(folder, name);
            if (!permits(candidate)) {
                refused = candidate;
            } else if (sources.entry(candidate) == FileStore.Entry.FILE) {
                return candidate;
            }
        }
        if (refused != null) {
            require(refused);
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

    /** Resolves the links in as much of a path as exists. */
    public static Path followLinks(Path path, FileStore store) {
        try {
            return store.realPath(path);
        } catch (IOException missing) {
            Path parent = path.getParent();
            Path name = path.getFileName();
            return parent == null || name == null
                    ? path
                    : followLinks(parent, store).resolve(name).normalize();
        }
    }
}
