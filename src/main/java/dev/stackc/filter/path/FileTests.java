package dev.stackc.filter.path;

import dev.stackc.crypto.VaultCipher;
import dev.stackc.filter.Call;
import dev.stackc.filter.Family;
import dev.stackc.source.Diagnostic;
import dev.stackc.source.Fault;
import dev.stackc.source.OutsideConfinement;
import dev.stackc.source.Severity;
import dev.stackc.source.Sources;
import dev.stackc.value.Bool;
import dev.stackc.value.Value;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.Set;

/** Ansible's tests of paths. What lies outside the sandbox counts as absent, with a warning. */
public final class FileTests implements Family {
    private static final Set<String> NAMES = Set.of(
            "abs",
            "is_abs",
            "exists",
            "file",
            "is_file",
            "directory",
            "is_dir",
            "link",
            "is_link",
            "link_exists",
            "same_file",
            "is_same_file",
            "mount",
            "is_mount",
            "vaulted_file");

    @Override
    public Set<String> names() {
        return NAMES;
    }

    @Override
    public Value call(Call call) {
        PathResolver surroundings = new PathResolver(call.host());
        String written = call.inputString();
        if (call.name().endsWith("same_file")) {
            return Bool.of(same(
                    surroundings,
                    surroundings.reach(written),
                    surroundings.reach(call.bind("f2").string("f2"))));
        }
        call.bind();
        // Java reads an empty path as the folder itself, and drops the slash that asks for a folder.
        String path = written.endsWith("/") ? written + "." : written;
        try {
            return Bool.of(!path.isEmpty() && holds(call, surroundings, path));
        } catch (Fault fault) {
            Diagnostic refusal = fault.diagnostic();
            if (!refusal.is(OutsideConfinement.RULE) || call.name().equals("vaulted_file")) {
                throw fault;
            }
            // The same answer whether or not it is there, so that nothing about the machine shows.
            call.host()
                    .taint(refusal.at(call.site())
                            .withSeverity(Severity.WARNING)
                            .withMessage(refusal.message() + ", so it counts as absent"));
            return Bool.FALSE;
        }
    }

    private static boolean holds(Call call, PathResolver surroundings, String path) {
        return switch (call.name()) {
            case "abs", "is_abs" -> path.startsWith("/");
            case "exists" -> Files.exists(surroundings.reach(path));
            case "file", "is_file" -> Files.isRegularFile(surroundings.reach(path));
            case "directory", "is_dir" -> Files.isDirectory(surroundings.reach(path));
            case "link", "is_link" -> Files.isSymbolicLink(unfollowed(surroundings, path));
            case "link_exists" -> Files.exists(unfollowed(surroundings, path), LinkOption.NOFOLLOW_LINKS);
            case "mount", "is_mount" -> isMount(surroundings, surroundings.reach(path));
            case "vaulted_file" ->
                new String(call.host().sandbox().sources().bytes(surroundings.reach(path)), StandardCharsets.ISO_8859_1)
                        .startsWith(VaultCipher.HEADER);
            default -> throw call.unanswered();
        };
    }

    /** A link inside the sandbox may be seen even where it leads outside. */
    private static Path unfollowed(PathResolver surroundings, String written) {
        Path path = Sources.resolve(surroundings.folder(), written);
        Path parent = path.getParent();
        boolean inside = parent != null && surroundings.host().sandbox().permits(parent) && Files.isSymbolicLink(path);
        return inside ? path : surroundings.reach(written);
    }

    private static boolean same(PathResolver surroundings, Path first, Path second) {
        try {
            return Files.isSameFile(first.toRealPath(), second);
        } catch (IOException failure) {
            throw surroundings.unreadable(Files.exists(first) ? second : first, failure);
        }
    }

    private static boolean isMount(PathResolver surroundings, Path path) {
        if (!Files.isDirectory(path, LinkOption.NOFOLLOW_LINKS)) {
            return false;
        }
        try {
            Path parent = path.toRealPath().getParent();
            return parent == null || !Files.getFileStore(path).equals(Files.getFileStore(parent));
        } catch (IOException failure) {
            throw surroundings.unreadable(path, failure);
        }
    }
}
