package dev.stackc.check;

import dev.stackc.source.Fault;
import dev.stackc.source.Sandbox;
import dev.stackc.source.SourceFile;
import dev.stackc.source.Sources;
import dev.stackc.source.Spelling;
import dev.stackc.stack.FileLookup;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Finds the files that a stack names: other outputs of the same target first, then files on disk. */
public final class TargetFileLookup implements FileLookup {
    private final Sandbox sandbox;
    private final Map<String, SourceFile> outputs = new HashMap<>();
    private final Map<SourceFile, Path> templateFolders = new HashMap<>();
    private final Set<String> failed = new HashSet<>();
    private final Set<String> named = new HashSet<>();

    public TargetFileLookup(Sandbox sandbox) {
        this.sandbox = sandbox;
    }

    /** Adds an output, whose name is its path in the target. Files on disk are looked for beside its template. */
    public void addOutput(SourceFile output, Path templateFolder) {
        outputs.put(output.name(), output);
        templateFolders.put(output, templateFolder);
    }

    /** Adds an output that could not be rendered, so that naming it is no second fault. */
    public void addFailed(String name) {
        failed.add(name);
    }

    /** The paths in the target at which an output has been looked for. */
    public Set<String> named() {
        return Set.copyOf(named);
    }

    /** Null where it is an output whose failure is reported already. */
    @Override
    public @Nullable SourceFile find(SourceFile from, String relative) {
        Path folder = templateFolders.get(from);
        if (folder != null) {
            String name = Sources.resolve(Path.of(from.name()).resolveSibling(""), relative)
                    .normalize()
                    .toString()
                    .replace('\\', '/');
            named.add(name);
            if (outputs.containsKey(name) || failed.contains(name)) {
                return outputs.get(name);
            }
        } else {
            Path path = from.span(0, 0).origin().file().path();
            folder = path == null ? sandbox.sources().root() : path.resolveSibling("");
        }
        try {
            return sandbox.read(Sources.resolve(folder, relative).normalize());
        } catch (Fault fault) {
            throw fault.note(fault.diagnostic().notes().isEmpty() ? Spelling.hint(relative, outputs.keySet()) : null);
        }
    }
}
