package dev.stackc.explore;

import dev.stackc.compiler.Compiler;
import dev.stackc.compiler.Placement;
import dev.stackc.compiler.Variants;
import dev.stackc.project.Target;
import dev.stackc.source.Diagnostic;
import dev.stackc.source.SourceFile;
import dev.stackc.source.rule.ProjectInvalid;
import dev.stackc.template.jinja.Outline;
import dev.stackc.value.Dict;
import dev.stackc.value.ListValue;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * Explores the targets of one project, and gathers their coverage. Secrets are stand-ins, and nothing is written. Threads may
 * share it, with a target each.
 */
public final class Explorer {
    /** The most renders for a target, unless the caller asks for more. */
    public static final int DEFAULT_BUDGET = 1024;

    private final Compiler compiler;
    private final boolean auto;
    private final int budget;
    private final Progress progress;
    private final Coverage coverage = new Coverage();
    private final Map<SourceFile, Outline> outlines = new ConcurrentHashMap<>();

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
        Switchboard board =
                new Switchboard(compiler, target, auto ? new ArrayList<>() : ListedSwitches.of(target, own));
        Variants variants = new Variants(compiler, target);
        Observations seen = new Observations(outlines);
        Proof proof = auto ? null : new SwitchTrees(board, variants, seen, progress, budget).prove();
        try {
            if (proof != null) {
                return report(board, own, seen, proof, board.switches().size(), variants.rendered());
            }
        } catch (CombinationSets.TooLarge tangled) {
            // The faults overlap in more ways than can be counted, so a sample must do.
        }
        return tryEach(board, own, new Variants(compiler, target));
    }

    /** The same by compiling each combination afresh, which is what every short cut must agree with. */
    Exploration enumerate(Target target) {
        OwnValues own = new OwnValues(compiler, target);
        return tryEach(new Switchboard(compiler, target, ListedSwitches.of(target, own)), own, null);
    }

    private Exploration tryEach(Switchboard board, OwnValues own, @Nullable Variants variants) {
        Observations seen = new Observations(outlines);
        Trials trials = new Trials(board, variants, seen, progress);
        int strength = auto
                ? discoverAndTry(new Discovery(compiler, board.target(), own, seen, board.switches()), trials, board)
                : tryAll(trials, board);
        trials.stopCounting();
        return report(board, own, seen, trials, strength, variants == null ? 0 : variants.rendered());
    }

    private Exploration report(
            Switchboard board, OwnValues own, Observations seen, Evidence evidence, int strength, int rendered) {
        Target target = board.target();
        BigInteger excluded = evidence.count(Trial.End.EXCLUDED);
        BigInteger refused = evidence.count(Trial.End.REFUSED);
        BigInteger checked = evidence.count(Trial.End.CHECKED);
        BigInteger covered = refused.add(checked).add(evidence.count(Trial.End.STOPPED));
        Trials sample = covered.add(excluded).compareTo(board.possible()) < 0 && evidence instanceof Trials trials
                ? trials
                : null;
        List<Exploration.Refusal> refusals = evidence.refusals();
        FaultReports reports = new FaultReports(
                board, evidence, new Causes(evidence, sample, board, Math.max(budget, DEFAULT_BUDGET)));
        List<Exploration.Finding> findings = new ArrayList<>(reports.findings());
        List<Diagnostic> general = new ArrayList<>();
        if (refused.equals(covered)) {
            general.addAll(nothingLeft(target, refusals));
        } else if (checked.signum() > 0) {
            general.addAll(new UnusedVariables(compiler, target, own, seen).warnings(!auto));
        }
        Placement.place(target, general).forEach(diagnostic -> findings.add(Exploration.Finding.general(diagnostic)));
        Exploration exploration = new Exploration(
                described(board.switches()),
                covered,
                reports.invalid(),
                refused,
                excluded,
                board.possible(),
                rendered,
                sample != null,
                strength,
                findings,
                refusals);
        coverage.add(seen);
        return exploration;
    }

    private int discoverAndTry(Discovery discovery, Trials trials, Switchboard board) {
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
            strength = tryAll(trials, board);
            next = discovery.advance();
        } while (!next.isEmpty());
        return strength;
    }

    /** Tries every combination, or a sample, whose strength it returns. */
    private int tryAll(Trials trials, Switchboard board) {
        int[] sizes = board.sizes();
        BigInteger possible = board.possible();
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
