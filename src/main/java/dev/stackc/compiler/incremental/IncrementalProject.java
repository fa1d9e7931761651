package dev.stackc.compiler.incremental;

import dev.stackc.compiler.Compiler;
import dev.stackc.compiler.Guard;
import dev.stackc.compiler.Options;
import dev.stackc.compiler.Request;
import dev.stackc.project.Target;
import dev.stackc.source.Cancellation;
import dev.stackc.source.Diagnostic;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A project whose targets are compiled again only when something that they read has changed. Each round has a compiler
 * of its own, which goes when its last result is replaced, so no cache outlives the text it was made from. For one
 * thread at a time.
 */
public final class IncrementalProject {
    private final Path folder;
    private final Options options;
    private final List<String> selection;
    private final Map<String, Result> results = new HashMap<>();
    private List<String> targets = List.of();
    private List<Diagnostic> faults = List.of();
    private @Nullable Round latest;

    private record Result(Checked checked, Round round) {}

    /** One state of the files, and whose business each path is. */
    private static final class Round {
        final StampedFiles files;
        final Set<Path> ofTargets = new HashSet<>();
        Set<Path> ofProject = Set.of();
        boolean finished;

        /** Only while work is in hand: after it, the compiler answers questions, which no edit stops. */
        volatile Cancellation cancellation = Cancellation.NEVER;

        @Nullable
        Compiler compiler;

        Round(Buffers buffers) {
            files = new StampedFiles(buffers);
        }

        /** What no target answers for, such as a golden file, is taken to matter to all of them. */
        boolean concernsAll(Path path) {
            return ofProject.contains(path) || !ofTargets.contains(path);
        }
    }

    /** The selection names targets as the command line does; an empty one means all. */
    public IncrementalProject(Path folder, Options options, List<String> selection) {
        this.folder = folder;
        this.options = options;
        this.selection = selection;
    }

    /**
     * Brings the results up to date. A cancellation throws, and keeps the targets that were done by then.
     *
     * @return the names of the targets that were compiled; null where nothing had changed
     */
    public @Nullable List<String> refresh(Buffers buffers, Cancellation cancellation) {
        Map<Round, Set<Path>> changes = new HashMap<>();
        Function<Round, Set<Path>> changed =
                round -> changes.computeIfAbsent(round, key -> key.files.changedIn(buffers));
        Set<String> current = new HashSet<>();
        results.forEach((name, result) -> {
            Set<Path> read = result.checked().compilation().filesRead().files();
            if (changed.apply(result.round()).stream()
                    .noneMatch(path -> read.contains(path) || result.round().concernsAll(path))) {
                current.add(name);
            }
        });
        if (latest != null
                && latest.finished
                && changed.apply(latest).stream().noneMatch(latest::concernsAll)
                && current.containsAll(targets)) {
            return null;
        }
        Round round = new Round(buffers);
        latest = round;
        List<String> compiled = new ArrayList<>();
        // The other threads of cancelled work are interrupted, which they may notice only after the round has ended.
        Options own = options.files(round.files)
                .cancellation(() -> round.cancellation.isRequested()
                        || Thread.currentThread().isInterrupted());
        targets = List.of();
        faults = guarded(round, cancellation, () -> compile(Compiler.open(folder, own), round, current, compiled));
        round.finished = true;
        return compiled;
    }

    /** Does more work with the newest compiler, and gives what it found or what stopped it. A cancellation throws. */
    public List<Diagnostic> checkFurther(Cancellation cancellation, Function<Compiler, List<Diagnostic>> work) {
        Compiler compiler = compiler();
        List<Diagnostic> found = new ArrayList<>();
        if (latest != null && compiler != null) {
            found.addAll(guarded(latest, cancellation, () -> found.addAll(work.apply(compiler))));
        }
        return found;
    }

    private static List<Diagnostic> guarded(Round round, Cancellation cancellation, Runnable work) {
        round.cancellation = cancellation;
        try {
            return Guard.run(null, work);
        } finally {
            round.cancellation = Cancellation.NEVER;
        }
    }

    private void compile(Compiler compiler, Round round, Set<String> current, List<String> compiled) {
        List<Target> selected = compiler.project().select(selection);
        round.compiler = compiler;
        round.ofProject = round.files.used();
        targets = selected.stream().map(Target::name).toList();
        results.keySet().retainAll(Set.copyOf(targets));
        List<Target> stale = selected.stream()
                .filter(target -> !current.contains(target.name()))
                .toList();
        compiler.compileAll(stale, Request.STAND_INS, compilation -> {
            round.ofTargets.addAll(compilation.filesRead().files());
            results.put(compilation.target().name(), new Result(new Checked(compiler, compilation), round));
            compiled.add(compilation.target().name());
        });
    }

    /** What keeps the project from opening. */
    public List<Diagnostic> faults() {
        return faults;
    }

    /** The newest compiler; null where the project does not open. */
    public @Nullable Compiler compiler() {
        return latest == null ? null : latest.compiler;
    }

    /** In the project's order; empty where it does not open. */
    public List<Checked> results() {
        return targets.stream()
                .map(results::get)
                .filter(Objects::nonNull)
                .map(Result::checked)
                .toList();
    }
}
