package dev.stackc.explore;

import dev.stackc.source.Span;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Works out the smallest sets of settings that cause a fault. */
final class Causes {
    private static final int MOST_CAUSES = 16;
    private static final int MOST_SAMPLED_CAUSES = 3;

    /** Up to this size a smallest set is searched for; a larger one is only made free of needless settings. */
    private static final int EXACT_SIZE = 4;

    private static final int SEARCH_STEPS = 2_000;

    private final Trials trials;
    private final List<Switch> switches;
    private int probes;
    private int steps;

    /** Some switches with the choices that they have in a combination which shows the fault. */
    record Cause(Combination witness, BitSet switches) {
        boolean covers(Combination other) {
            return !witness.differences(other).intersects(switches);
        }
    }

    /** A sample leaves gaps, which up to {@code probes} further combinations may fill. */
    Causes(Trials trials, List<Switch> switches, int probes) {
        this.trials = trials;
        this.switches = switches;
        this.probes = probes;
    }

    /** At least one; the smallest comes first. */
    List<Cause> of(int fault, boolean sampled) {
        List<Combination> unexplained = new ArrayList<>(trials.all().stream()
                .filter(trial -> trial.faults().get(fault))
                .map(Trial::combination)
                .sorted(Comparator.comparingInt(
                        combination -> combination.changed().cardinality()))
                .toList());
        List<Cause> causes = new ArrayList<>();
        while (!unexplained.isEmpty() && causes.size() < (sampled ? MOST_SAMPLED_CAUSES : MOST_CAUSES)) {
            Combination start = unexplained.remove(0);
            Combination witness = sampled ? narrowed(start, fault) : start;
            if (causes.stream().noneMatch(known -> known.covers(witness))) {
                Cause cause = new Cause(witness, smallest(witness, fault));
                causes.add(cause);
                unexplained.removeIf(cause::covers);
            }
        }
        causes.sort(Comparator.comparingInt(cause -> cause.switches().cardinality()));
        return causes;
    }

    /** Takes back each setting that the fault survives without, then tries the neighbours if others matter too. */
    private Combination narrowed(Combination start, int fault) {
        Combination witness = start;
        for (int position : start.changed().stream().toArray()) {
            Combination smaller = witness.with(position, 0);
            witness = shows(smaller, fault) ? smaller : witness;
        }
        BitSet changed = witness.changed();
        if (separations(witness, fault).stream().anyMatch(differing -> !differing.intersects(changed))) {
            for (int position = 0; position < switches.size(); position++) {
                if (!changed.get(position) && switches.get(position).choices().size() > 1) {
                    shows(witness.with(position, 1), fault);
                }
            }
        }
        return witness;
    }

    private boolean shows(Combination combination, int fault) {
        return (trials.has(combination) || probes-- > 0)
                && trials.run(combination).faults().get(fault);
    }

    /** For each combination that is clear of the fault, the switches in which it differs; a cause has one of each. */
    private List<BitSet> separations(Combination witness, int fault) {
        Span place = trials.faults().get(fault).span();
        List<BitSet> separations = new ArrayList<>();
        for (Trial trial : trials.all()) {
            if (trial.clears(fault, place)) {
                separations.add(witness.differences(trial.combination()));
            }
        }
        separations.sort(Comparator.comparingInt(BitSet::cardinality));
        return separations;
    }

    private BitSet smallest(Combination witness, int fault) {
        List<BitSet> separations = separations(witness, fault);
        // Dropping the first choices first leaves the settings that somebody changed, where either would do.
        BitSet changed = witness.changed();
        BitSet kept = trials.everySwitch();
        for (boolean dropChanged : new boolean[] {false, true}) {
            for (int position = 0; position < switches.size(); position++) {
                if (changed.get(position) == dropChanged) {
                    kept.clear(position);
                    kept.set(position, firstMissed(separations, kept) != null);
                }
            }
        }
        steps = SEARCH_STEPS;
        for (int size = 1; size < kept.cardinality() && size <= EXACT_SIZE; size++) {
            BitSet chosen = new BitSet();
            if (search(separations, chosen, size)) {
                return chosen;
            }
        }
        return kept;
    }

    private boolean search(List<BitSet> separations, BitSet chosen, int left) {
        BitSet missed = firstMissed(separations, chosen);
        if (missed == null || left == 0 || steps-- <= 0) {
            return missed == null;
        }
        for (int position = missed.nextSetBit(0); position >= 0; position = missed.nextSetBit(position + 1)) {
            chosen.set(position);
            if (search(separations, chosen, left - 1)) {
                return true;
            }
            chosen.clear(position);
        }
        return false;
    }

    private static @Nullable BitSet firstMissed(List<BitSet> separations, BitSet chosen) {
        for (BitSet separation : separations) {
            if (!separation.intersects(chosen)) {
                return separation;
            }
        }
        return null;
    }
}
