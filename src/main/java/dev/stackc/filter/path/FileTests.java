package dev.stackc.filter.path;

import dev.stackc.crypto.VaultCipher;
import dev.stackc.filter.Call;
import dev.stackc.filter.Family;
import dev.stackc.filter.Signatures;
import dev.stackc.source.Diagnostic;
import dev.stackc.source.Fault;
import dev.stackc.source.OutsideConfinement;
import dev.stackc.source.Sandbox;
import dev.stackc.source.Severity;
import dev.stackc.source.Sources;
import dev.stackc.value.Bool;
import dev.stackc.value.Value;
import java.nio.charset.StandardCharsets;

/** Ansible's tests of paths. What lies outside the sandbox counts as absent, with a warning. */
public final class FileTests implements Family {
    private static final Signatures SIGNATURES = new Signatures(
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
            "same_file(f2)",
            "is_same_file(f2)",
            "mount",
            "is_mount",
            "vaulted_file");

    @Override
    public Signatures signatures() {
        return SIGNATURES;
    }

    @Override
    public Value call(Call call) {
        PathResolver surroundings = new PathResolver(call.host());
        String written = call.inputString();
        if (call.name().endsWith("same_file")) {
            return Bool.of(call.host()
                    .sandbox()
                    .isSameFile(
                            surroundings.reach(written),
                            surroundings.reach(call.bind().string("f2"))));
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
        Sandbox sandbox = call.host().sandbox();
        return switch (call.name()) {
            case "abs", "is_abs" -> path.startsWith("/");
            case "exists" -> sandbox.exists(surroundings.reach(path));
            case "file", "is_file" -> sandbox.isFile(surroundings.reach(path));
            case "directory", "is_dir" -> sandbox.isFolder(surroundings.reach(path));
            case "link", "is_link" -> sandbox.isLink(Sources.resolve(surroundings.folder(), path));
            case "link_exists" ->
                sandbox.isLink(Sources.resolve(surroundings.folder(), path))
                        || sandbox.exists(surroundings.reach(path));
            case "mount", "is_mount" -> sandbox.isMountPoint(surroundings.reach(path));
            case "vaulted_file" ->
                new String(sandbox.bytes(surroundings.reach(path)), StandardCharsets.ISO_8859_1)
                        .startsWith(VaultCipher.HEADER);
            default -> throw call.unanswered();
        };
    }
}
