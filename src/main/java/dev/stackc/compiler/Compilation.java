package dev.stackc.compiler;

import dev.stackc.project.Target;
import dev.stackc.source.Diagnostic;
import dev.stackc.source.FilesRead;
import dev.stackc.source.Stable;
import dev.stackc.template.Trace;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The result for one target.
 *
 * @param artifacts the files that could be rendered; none may be written or sent where {@link #failed}
 * @param diagnostics placed in the sources, with the project's rule settings applied
 * @param stacks what would be sent to a cloud
 * @param variables for evaluating more against the same variables, on one thread at a time
 */
@Stable
public record Compilation(
        Target target,
        List<Artifact> artifacts,
        List<Diagnostic> diagnostics,
        Trace trace,
        TargetStacks stacks,
        TargetVariables variables) {

    public boolean failed() {
        for (Diagnostic diagnostic : diagnostics) {
            if (diagnostic.isError()) {
                return true;
            }
        }
        return false;
    }

    public @Nullable Artifact artifact(String path) {
        for (Artifact artifact : artifacts) {
            if (artifact.path().equals(path)) {
                return artifact;
            }
        }
        return null;
    }

    /** The files that the target read or looked for, and the folders that it listed, so far. */
    public FilesRead filesRead() {
        return variables.filesRead();
    }

    public Compilation withDiagnostics(List<Diagnostic> replaced) {
        return new Compilation(target, artifacts, replaced, trace, stacks, variables);
    }
}
