package dev.stackc.compiler;

import dev.stackc.check.CheckContext;
import dev.stackc.check.Kind;
import dev.stackc.check.KindDetection;
import dev.stackc.check.Reporter;
import dev.stackc.check.TargetFileLookup;
import dev.stackc.check.suite.Platforms;
import dev.stackc.check.suite.Validators;
import dev.stackc.source.Budget;
import dev.stackc.source.Diagnostic;
import dev.stackc.source.Fault;
import dev.stackc.source.FileEncoding;
import dev.stackc.source.FileUnreadable;
import dev.stackc.source.Sandbox;
import dev.stackc.source.Severity;
import dev.stackc.source.SourceFile;
import dev.stackc.source.Stable;
import dev.stackc.stack.Platform;
import dev.stackc.template.jinja.JinjaEngine;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Checks files that belong to no project. Safe to share between threads. */
@Stable
public final class Validation {
    private final Options options;
    private final Sandbox sandbox;
    private final PlainFiles files;
    private final Map<String, Optional<Severity>> rules;
    private final @Nullable RunPolicies policies;

    /**
     * What was found in one file.
     *
     * @param kind what it was checked as
     * @param diagnostics with the file's name as their target
     */
    public record Result(String file, Kind kind, List<Diagnostic> diagnostics) {}

    public Validation(Options options) {
        this(options, new PlainFiles(options, List.of(), List.of()), Map.of());
    }

    /** With what is sent along, and with rule settings, in which an empty value means off. */
    public Validation(Options options, PlainFiles files, Map<String, Optional<Severity>> rules) {
        this.options = options;
        this.files = files;
        this.rules = rules;
        this.sandbox = files.sandbox;
        this.policies = options.policies.isEmpty() ? null : new RunPolicies(options, sandbox, new JinjaEngine(), null);
    }

    /** The faults of a file whose kind is known. */
    public List<Diagnostic> validate(String file, Kind kind) {
        return inspect(file, kind).diagnostics();
    }

    /** A null kind is detected. */
    public Result inspect(String file, @Nullable Kind kind) {
        CheckContext checks = new CheckContext(
                Validators::of,
                new Reporter(Map.of()),
                new TargetFileLookup(sandbox),
                options.checkSettings(null, List.of()),
                new Budget(options.cancellation));
        List<Kind> used = new ArrayList<>();
        List<Diagnostic> stopped = Guard.run(SourceFile.of(file, "").firstLine(), () -> {
            SourceFile source = files.read(file);
            used.add(kind != null ? kind : detect(file, source));
            Platform platform = Platforms.of(used.get(0));
            if (platform != null) {
                checks.addStack(files.stack(platform, source));
            }
            checks.check(source, used.get(0));
        });
        List<Diagnostic> found = new ArrayList<>(checks.reporter().diagnostics());
        found.addAll(stopped);
        if (policies != null) {
            found.addAll(policies.check(checks));
        }
        return new Result(
                file,
                used.isEmpty() ? Kind.TEXT : used.get(0),
                new Placement(file, rules, checks, List.of()).place(found));
    }

    /** A file with no content to go by must not pass for plain text. */
    private static Kind detect(String file, SourceFile source) {
        if (source.text().isBlank()) {
            throw new Fault(
                    FileUnreadable.RULE, source.firstLine(), "this file is empty, so there is nothing to validate");
        }
        if (source.text().indexOf(0) >= 0) {
            throw new Fault(FileEncoding.RULE, source.span(0, 0), "this is binary data, not text");
        }
        return KindDetection.detect(file, source.text());
    }
}
