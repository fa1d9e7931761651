package dev.stackc.explore;

import dev.stackc.compiler.Compiler;
import dev.stackc.compiler.Placement;
import dev.stackc.project.Target;
import dev.stackc.source.Diagnostic;
import dev.stackc.source.rule.ProjectInvalid;
import dev.stackc.value.Dict;
import dev.stackc.value.ListValue;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;

/** Explores the targets of one project, and gathers their coverage. Secrets are stand-ins, and nothing is written. */
public final class Explorer {
    /** The most combinations of a target that are tried unless the caller asks for more. */
    public static final int DEFAULT_BUDGET = 1024;

    private final Compiler compiler;
    private final boolean auto;
    private final int budget;
    private final Progress progress;
    private final Coverage coverage = new Coverage();

    /** Hears of each finished combination, on the thread that explores. The total can grow. */
    public interface Progress {
        void advance(Target target, int done, int total);
    }

    /** With {@code auto}, switches come from the templates' conditions instead of {@code explore:}. */
    public Explorer(Compiler compiler, boolean auto, int budget, Progress progress) {
        this.compiler = compiler;
        this.auto = auto;
        this.budget = budget;
        this.progress = progress;
    }

    /** Of all the targets so far. */
    public Coverage coverage() {
        return coverage;
    }

    /** Throws a fault where the target's variables, its switches or its exclusions are wrong. */
    public Exploration explore(Target target) {
        OwnValues own = new OwnValues(compiler, target);
        List<Switch> switches = auto ? new ArrayList<>() : ListedSwitches.of(target, own);
        Observations seen = new Observations();
        Trials trials = new Trials(compiler, target, switches, seen, progress);
        int strength = auto
                ? discoverAndTry(new Discovery(compiler, target, own, seen, switches), trials, switches)
                : tryAll(trials, switches);
        boolean sampled =
                possible(switches).compareTo(BigInteger.valueOf(trials.all().size())) > 0;
        List<Trial> planned = List.copyOf(trials.all());
        List<Exploration.Refusal> refusals = trials.refusals();
        FaultReports reports = new FaultReports(trials, switches, sampled, Math.max(budget, DEFAULT_BUDGET));
        List<Exploration.Finding> findings = new ArrayList<>(reports.findings(planned));
        int excluded = count(planned, Trial.End.EXCLUDED);
        int refused = count(planned, Trial.End.REFUSED);
        List<Diagnostic> general = new ArrayList<>();
        if (excluded + refused == planned.size()) {
            general.addAll(nothingLeft(target, refusals));
        } else if (count(planned, Trial.End.CHECKED) > 0) {
            general.addAll(new UnusedVariables(compiler, target, own, seen).warnings(!auto));
        }
        Placement.place(target, general).forEach(diagnostic -> findings.add(Exploration.Finding.general(diagnostic)));
        coverage.add(seen);
        return new Exploration(
                described(switches),
                planned.size() - excluded,
                (int) planned.stream().filter(reports::isInvalid).count(),
                refused,
                excluded,
                possible(switches),
                sampled,
                strength,
                findings,
                refusals);
    }

    private int discoverAndTry(Discovery discovery, Trials trials, List<Switch> switches) {
        trials.run(Combination.FIRST);
        List<Combination> next = discovery.advance();
        int strength;
        do {
            while (!next.isEmpty()) {
                trials.run(next.stream()
                        .distinct()
                        .limit(Math.max(0, budget - trials.all().size()))
                        .toList());
                next = discovery.advance();
            }
            strength = tryAll(trials, switches);
            next = discovery.advance();
        } while (!next.isEmpty());
        return strength;
    }

    /** Tries every combination, or a sample, whose strength it returns. */
    private int tryAll(Trials trials, List<Switch> switches) {
        int[] sizes = switches.stream().mapToInt(each -> each.choices().size()).toArray();
        BigInteger possible = possible(switches);
        if (possible.compareTo(BigInteger.valueOf(budget)) > 0) {
            return new Sampler(trials, sizes, budget).sample();
        }
        List<Combination> all = new ArrayList<>();
        int[] choices = new int[sizes.length];
        for (int number = 0; number < possible.intValue(); number++) {
            for (int i = 0, rest = number; i < sizes.length; rest /= sizes[i++]) {
                choices[i] = rest % sizes[i];
            }
            all.add(new Combination(choices));
        }
        trials.run(all);
        return sizes.length;
    }

    private static BigInteger possible(List<Switch> switches) {
        BigInteger product = BigInteger.ONE;
        for (Switch each : switches) {
            product = product.multiply(BigInteger.valueOf(each.choices().size()));
        }
        return product;
    }

    private static int count(List<Trial> trials, Trial.End end) {
        return (int) trials.stream().filter(trial -> trial.end() == end).count();
    }

    private static List<Diagnostic> nothingLeft(Target target, List<Exploration.Refusal> refusals) {
        if (refusals.isEmpty()) {
            return List.of(Diagnostic.of(
                    ProjectInvalid.RULE,
                    target.stack().exclude().get(0).span(),
                    "\"exclude\" leaves no combination to explore"));
        }
        return refusals.stream()
                .map(refusal -> refusal.diagnostic().note("every combination is refused, so none was validated"))
                .toList();
    }

    private static Dict described(List<Switch> switches) {
        Dict described = new Dict();
        for (Switch each : switches) {
            described.put(
                    each.name(),
                    new ListValue(
                            each.choices().stream().map(Switch.Choice::value).toList()));
        }
        return described;
    }
}
