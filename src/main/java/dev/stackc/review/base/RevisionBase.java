package dev.stackc.review.base;

import dev.stackc.compiler.Compilation;
import dev.stackc.compiler.Compiler;
import dev.stackc.compiler.Options;
import dev.stackc.compiler.Request;
import dev.stackc.project.Project;
import dev.stackc.project.Target;
import dev.stackc.review.diff.TargetState;
import dev.stackc.source.Diagnostic;
import dev.stackc.source.Fault;
import dev.stackc.source.FileStore;
import dev.stackc.stack.Documents;
import dev.stackc.value.Comparison;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The project as it compiles at a git revision, under the options and the confinement of this run. */
public final class RevisionBase implements Base {
    private final GitRevision files;
    private final String revision;
    private final @Nullable Compiler earlier;
    private final Map<String, Target> targets = new LinkedHashMap<>();
    private final Project now;

    private RevisionBase(GitRevision files, String revision, @Nullable Compiler earlier, Project now) {
        this.files = files;
        this.revision = revision;
        this.earlier = earlier;
        this.now = now;
        (earlier == null ? List.<Target>of() : earlier.project().targets())
                .forEach(target -> targets.put(target.name(), target));
    }

    static RevisionBase open(Compiler compiler, Options options, String revision) {
        GitRevision files = GitRevision.open(compiler.root(), revision);
        try {
            boolean exists = files.entry(compiler.root().resolve(Project.FILE_NAME), true) != FileStore.Entry.ABSENT;
            return new RevisionBase(
                    files,
                    revision,
                    exists ? Compiler.open(compiler.root(), options.files(files)) : null,
                    compiler.project());
        } catch (Fault fault) {
            files.close();
            throw broken(fault.diagnostics(), revision);
        }
    }

    private static Fault broken(List<Diagnostic> errors, String revision) {
        return new Fault(errors.stream()
                .map(error -> error.withMessage("the base does not compile: " + error.message())
                        .note("this is the file as it is at " + revision + ", so the change is not known"))
                .toList());
    }

    /** Null where there was no project yet. */
    public @Nullable Compiler compiler() {
        return earlier;
    }

    /** The target as it was; null where the project did not have it. */
    public @Nullable Compilation compile(String name, Request request) {
        Target target = targets.get(name);
        return earlier == null || target == null ? null : earlier.compile(target, request);
    }

    private TargetState state(String target) {
        Compilation compilation = compile(target, Request.STAND_INS.withoutValidation());
        if (compilation != null && compilation.failed()) {
            throw broken(
                    compilation.diagnostics().stream()
                            .filter(Diagnostic::isError)
                            .toList(),
                    revision);
        }
        TargetState state = compilation == null ? TargetState.ABSENT : TargetState.of(compilation);
        try {
            state.stacks().values().forEach(stack -> stack.platform().attachments(stack, Documents.strict()));
        } catch (Fault unparsed) {
            throw broken(unparsed.diagnostics(), revision);
        }
        return state;
    }

    @Override
    public List<String> removed() {
        Set<String> removed = new LinkedHashSet<>(targets.keySet());
        now.targets().forEach(target -> removed.remove(target.name()));
        return List.copyOf(removed);
    }

    @Override
    public Comparison compare(Compilation compilation) {
        String target = compilation.target().name();
        return Comparison.of(target, revision + ":" + target, state(target), TargetState.of(compilation), true, false);
    }

    @Override
    public Comparison removal(String target) {
        return Comparison.of(target, revision + ":" + target, state(target), TargetState.ABSENT, false, false);
    }

    @Override
    public void close() {
        files.close();
    }
}
