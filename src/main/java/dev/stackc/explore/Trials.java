package dev.stackc.explore;

import dev.stackc.check.schema.rule.VarsSchema;
import dev.stackc.check.suite.Rules;
import dev.stackc.compiler.Compilation;
import dev.stackc.compiler.Compiler;
import dev.stackc.compiler.Parallel;
import dev.stackc.compiler.Request;
import dev.stackc.compiler.TargetVariables;
import dev.stackc.document.MapNode;
import dev.stackc.project.Target;
import dev.stackc.source.Branch;
import dev.stackc.source.Diagnostic;
import dev.stackc.source.Fault;
import dev.stackc.source.rule.TemplateRefused;
import dev.stackc.template.Trace;
import dev.stackc.vars.Layer;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** Compiles combinations, each once, and keeps their outcomes. */
final class Trials {
    private final Compiler compiler;
    private final Target target;
    private final List<Switch> switches;
    private final Observations seen;
    private final Explorer.Progress progress;
    private final Map<Combination, Trial> trials = new LinkedHashMap<>();
    private final Map<String, Integer> positions = new HashMap<>();
    private final List<Diagnostic> faults = new ArrayList<>();
    private final Map<String, Exploration.Refusal> refusals = new LinkedHashMap<>();

    /** A compilation without its artifacts, which are the bulk of it. */
    private record Result(Combination combination, boolean excluded, List<Diagnostic> diagnostics, Trace trace) {}

    Trials(Compiler compiler, Target target, List<Switch> switches, Observations seen, Explorer.Progress progress) {
        this.compiler = compiler;
        this.target = target;
        this.switches = switches;
        this.seen = seen;
        this.progress = progress;
    }

    /** In the order in which they were asked for. */
    Collection<Trial> all() {
        return trials.values();
    }

    /** The distinct diagnostics, as first met. */
    List<Diagnostic> faults() {
        return faults;
    }

    List<Exploration.Refusal> refusals() {
        return List.copyOf(refusals.values());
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
        Parallel.inOrder(fresh, this::compile, result -> {
            keep(result);
            progress.advance(target, trials.size(), total);
        });
    }

    /** The variables that give some switches their choices in a combination. */
    MapNode variables(Combination combination, BitSet chosen) {
        Map<String, MapNode.Entry> entries = new LinkedHashMap<>();
        for (int i = chosen.nextSetBit(0); i >= 0; i = chosen.nextSetBit(i + 1)) {
            switches.get(i).apply(combination.get(i), entries);
        }
        return new MapNode(target.stack().key().span(), null, List.copyOf(entries.values()));
    }

    BitSet everySwitch() {
        BitSet every = new BitSet();
        every.set(0, switches.size());
        return every;
    }

    List<Diagnostic> diagnosticsWith(MapNode variables) {
        return compiler.compile(target, request(variables)).diagnostics();
    }

    private static Request request(MapNode variables) {
        return Request.STAND_INS.withLayers(List.of(new Layer(variables, Layer.Reading.TEMPLATED)));
    }

    private Result compile(Combination combination) {
        Request request = request(variables(combination, everySwitch()));
        if (isExcluded(request)) {
            return new Result(combination, true, List.of(), new Trace());
        }
        Compilation compilation = compiler.compile(target, request);
        return new Result(combination, false, compilation.diagnostics(), compilation.trace());
    }

    private boolean isExcluded(Request request) {
        if (target.stack().exclude().isEmpty()) {
            return false;
        }
        TargetVariables variables;
        try {
            variables = compiler.variables(target, request);
        } catch (Fault reportedByTheCompilation) {
            return false;
        }
        return target.stack().exclude().stream().anyMatch(condition -> variables.holds(condition, List.of()));
    }

    private void keep(Result result) {
        seen.add(result.combination(), result.trace());
        Diagnostic refusal = result.diagnostics().stream()
                .filter(Trials::isRefusal)
                .findFirst()
                .orElse(null);
        BitSet shown = new BitSet();
        List<Branch> skipped = new ArrayList<>();
        Trial.End end = result.excluded() ? Trial.End.EXCLUDED : Trial.End.CHECKED;
        // A refusal excuses nothing that is wrong beside it.
        boolean broken = result.diagnostics().stream().anyMatch(each -> each.isError() && !isRefusal(each));
        if (refusal != null && !broken) {
            end = Trial.End.REFUSED;
            refusals.merge(
                    refusal.message(),
                    new Exploration.Refusal(refusal, 1),
                    (known, one) -> new Exploration.Refusal(known.diagnostic(), known.combinations() + 1));
        } else {
            for (Diagnostic diagnostic : result.diagnostics()) {
                if (isRefusal(diagnostic)) {
                    end = Trial.End.STOPPED;
                    continue;
                }
                if (positions.putIfAbsent(diagnostic.identity(), faults.size()) == null) {
                    faults.add(diagnostic);
                }
                shown.set(positions.getOrDefault(diagnostic.identity(), 0));
                end = stops(diagnostic) ? Trial.End.STOPPED : end;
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

    private static boolean isRefusal(Diagnostic diagnostic) {
        return diagnostic.isError() && (diagnostic.is(TemplateRefused.RULE) || diagnostic.is(VarsSchema.RULE));
    }

    private static boolean stops(Diagnostic diagnostic) {
        return Rules.isCore(diagnostic.rule());
    }
}
