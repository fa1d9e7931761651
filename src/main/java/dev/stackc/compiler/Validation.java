package dev.stackc.compiler;

import dev.stackc.check.CheckContext;
import dev.stackc.check.Kind;
import dev.stackc.check.KindDetection;
import dev.stackc.check.Neighbours;
import dev.stackc.check.Reporter;
import dev.stackc.check.suite.Validators;
import dev.stackc.source.Diagnostic;
import dev.stackc.source.Sandbox;
import dev.stackc.source.SourceFile;
import dev.stackc.source.Sources;
import dev.stackc.source.Stable;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Checks files that belong to no project. Safe to share between threads. */
@Stable
public final class Validation {
    private final Options options;
    private final Sandbox sandbox;

    public Validation(Options options) {
        this.options = options;
        this.sandbox = Compiler.looseSandbox(options);
    }

    /** The faults of a file, with its name as their target. A null kind is detected. */
    public List<Diagnostic> validate(String file, @Nullable Kind kind) {
        CheckContext checks = new CheckContext(
                Validators::of,
                new Reporter(Map.of()),
                new Neighbours(sandbox),
                options.checkSettings(null, List.of()));
        List<Diagnostic> stopped = Guard.run(SourceFile.of(file, "").firstLine(), () -> {
            SourceFile source = sandbox.sources()
                    .read(Sources.resolve(options.workingDirectory, file).normalize());
            checks.check(source, kind != null ? kind : KindDetection.detect(file, source.text()));
        });
        List<Diagnostic> found = new ArrayList<>(checks.reporter().diagnostics());
        found.addAll(stopped);
        return new Placement(file, Map.of(), checks, List.of()).place(found);
    }
}
