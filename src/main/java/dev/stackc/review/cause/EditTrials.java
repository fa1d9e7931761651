package dev.stackc.review.cause;

import dev.stackc.compiler.Compilation;
import dev.stackc.compiler.Compiler;
import dev.stackc.compiler.Guard;
import dev.stackc.compiler.Options;
import dev.stackc.compiler.Request;
import dev.stackc.compiler.incremental.Buffers;
import dev.stackc.review.diff.Change;
import dev.stackc.review.diff.TargetDiff;
import dev.stackc.review.diff.TargetState;
import dev.stackc.source.Diagnostic;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * Finds what an edit changes by compiling the target without it. That sees through macros, filters and parameters, where a
 * source map does not, and costs a compilation each, so there is a limit for one review.
 */
public final class EditTrials {
    private static final int MOST_TRIALS = 200;
    private static final int MOST_FOR_A_TARGET = 40;

    private final Path root;
    private final Options options;
    private final SourceEdits edits;
    private int spent;

    public EditTrials(Path root, Options options, SourceEdits edits) {
        this.root = root;
        this.options = options;
        this.edits = edits;
    }

    SourceEdits edits() {
        return edits;
    }

    /** What a change or an output is known by in the result of {@link #effects}. */
    static String subject(Change change) {
        return change.section() + "\n" + change.name();
    }

    /** The edits behind each change and each other file, as far as the target compiles without them. */
    Map<String, List<Cause>> effects(Compilation compilation) {
        List<SourceEdits.Undoing> trials = compilation.filesRead().files().stream()
                .sorted()
                .flatMap(file -> edits.undoings(file).stream())
                .limit(Math.min(MOST_FOR_A_TARGET, MOST_TRIALS - spent))
                .toList();
        spent += trials.size();
        Map<String, List<Cause>> effects = new HashMap<>();
        for (SourceEdits.Undoing trial : trials) {
            List<Diagnostic> unused = Guard.run(
                    null,
                    () -> changedBy(trial, compilation)
                            .forEach(subject -> effects.computeIfAbsent(subject, key -> new ArrayList<>())
                                    .add(trial.cause())));
        }
        return effects;
    }

    private List<String> changedBy(SourceEdits.Undoing trial, Compilation compilation) {
        Compiler compiler = Compiler.open(
                root, options.files(Buffers.NONE.with(trial.file(), trial.text().get())));
        Compilation without = compiler.compile(
                compiler.project().single(compilation.target().name()), Request.STAND_INS.withoutValidation());
        if (without.failed()) {
            return List.of();
        }
        TargetDiff diff = TargetDiff.between("", TargetState.of(without), "", TargetState.of(compilation));
        return Stream.concat(diff.merged().changes().stream().map(EditTrials::subject), diff.others().keySet().stream())
                .toList();
    }
}
