package dev.stackc.explore;

import dev.stackc.compiler.Compilation;
import dev.stackc.compiler.Parallel;
import dev.stackc.compiler.Variants;
import dev.stackc.source.Branch;
import dev.stackc.source.Diagnostic;
import dev.stackc.source.Span;
import dev.stackc.template.Trace;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Compiles combinations, each once, and keeps their outcomes. */
final class Trials implements Evidence {
    private final Switchboard board;
    private final @Nullable Variants variants;
    private @Nullable List<Trial> planned;
    private final Observations seen;
    private final Explorer.Progress progress;
    private final Map<Combination, Trial> trials = new LinkedHashMap<>();
    private final Map<String, Integer> positions = new HashMap<>();
    private final List<Diagnostic> faults = new ArrayList<>();
    private final Map<String, Exploration.Refusal> refusals = new LinkedHashMap<>();

    /** A compilation without its artifacts, which are the bulk of it. */
    private record Result(Combination combination, boolean excluded, List<Diagnostic> diagnostics, Trace trace) {}

    /** Without variants, nothing is reused. */
    Trials(Switchboard board, @Nullable Variants variants, Observations seen, Explorer.Progress progress) {
        this.board = board;
        this.variants = variants;
        this.seen = seen;
        this.progress = progress;
    }

    /** In the order in which they were asked for. */
    Collection<Trial> all() {
        return trials.values();
    }

    @Override
    public List<Diagnostic> faults() {
        return faults;
    }

    @Override
    public List<Exploration.Refusal> refusals() {
        return List.copyOf(refusals.values());
    }

    /** Later trials only look for causes, and are not counted. */
    void stopCounting() {
        planned = List.copyOf(trials.values());
    }

    private BigInteger count(Predicate<Trial> test) {
        return BigInteger.valueOf(
                (planned == null ? all() : planned).stream().filter(test).count());
    }

    @Override
    public BigInteger count(Trial.End end) {
        return count(trial -> trial.end() == end);
    }

    @Override
    public BigInteger showing(BitSet shown) {
        return count(trial -> trial.faults().intersects(shown));
    }

    @Override
    public @Nullable Combination unexplained(int fault, List<Causes.Cause> causes) {
        return all().stream()
                .filter(trial -> trial.faults().get(fault))
                .map(Trial::combination)
                .filter(each -> causes.stream().noneMatch(cause -> cause.covers(each)))
                .min(Comparator.comparingInt(each -> each.changed().cardinality()))
                .orElse(null);
    }

    @Override
    public Function<BitSet, @Nullable BitSet> separations(Combination witness, int fault) {
        Span place = faults.get(fault).span();
        List<BitSet> separations = all().stream()
                .filter(trial -> trial.clears(fault, place))
                .map(trial -> witness.differences(trial.combination()))
                .sorted(Comparator.comparingInt(BitSet::cardinality))
                .toList();
        return chosen -> separations.stream()
                .filter(separation -> !separation.intersects(chosen))
                .findFirst()
                .orElse(null);
    }

    boolean has(Combination combination) {
        return trials.containsKey(combination);
    }

    Trial run(Combination combination) {
        run(List.of(combination));
        return Objects.requireNonNull(trials.get(combination));
    }

    void run(List<Combination> combinations) {
        List<Combination> fresh =
                combinations.stream().distinct().filter(each -> !has(each)).toList();
        int total = trials.size() + fresh.size();
        Parallel.inOrder(
                fresh,
                this::compile,
                result -> {
                    keep(result);
                    progress.advance(board.target(), trials.size(), total);
                },
                combination -> board.target().stack().key().span());
    }

    private Result compile(Combination combination) {
        if (board.isExcluded(combination, new Trace())) {
            return new Result(combination, true, List.of(), new Trace());
        }
        if (variants == null) {
            Compilation plain =
                    board.compiler().compile(board.target(), Variants.request(board.variables(combination)));
            return new Result(combination, false, plain.diagnostics(), plain.trace());
        }
        Variants.Result result = variants.compile(board.variables(combination), null, true);
        return new Result(combination, false, result.diagnostics(), result.trace());
    }

    private void keep(Result result) {
        seen.add(result.combination(), result.trace());
        Diagnostic refusal = result.diagnostics().stream()
                .filter(Trial::isRefusal)
                .findFirst()
                .orElse(null);
        BitSet shown = new BitSet();
        List<Branch> skipped = new ArrayList<>();
        Trial.End end = result.excluded() ? Trial.End.EXCLUDED : Trial.End.CHECKED;
        if (refusal != null && result.diagnostics().stream().noneMatch(Trial::breaks)) {
            end = Trial.End.REFUSED;
            refusals.merge(
                    refusal.message(),
                    new Exploration.Refusal(refusal, BigInteger.ONE),
                    (known, one) -> new Exploration.Refusal(
                            known.diagnostic(), known.combinations().add(BigInteger.ONE)));
        } else {
            for (Diagnostic diagnostic : result.diagnostics()) {
                if (Trial.isRefusal(diagnostic)) {
                    end = Trial.End.STOPPED;
                    continue;
                }
                if (positions.putIfAbsent(diagnostic.identity(), faults.size()) == null) {
                    faults.add(diagnostic);
                }
                shown.set(positions.getOrDefault(diagnostic.identity(), 0));
                end = Trial.stops(diagnostic) ? Trial.End.STOPPED : end;
            }
        }
        if (end == Trial.End.STOPPED) {
            result.trace().branches().forEach((branch, taken) -> {
                if (!taken) {
                    skipped.add(branch);
                }
            });
        }
        trials.put(result.combination(), new Trial(result.combination(), end, shown, skipped));
    }
}
