package dev.stackc.explore;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Works out the smallest sets of settings that cause a fault. */
final class Causes {
    private static final int MOST_CAUSES = 16;
    private static final int MOST_SAMPLED_CAUSES = 3;

    /** Up to this size a smallest set is searched for; a larger one is only made free of needless settings. */
    private static final int EXACT_SIZE = 4;

    private static final int SEARCH_STEPS = 2_000;

    private final Evidence evidence;
    private final @Nullable Trials sample;
    private final List<Switch> switches;
    private final Switchboard board;
    private int probes;
    private int steps;

    /** Some switches with the choices that they have in a combination which shows the fault. */
    record Cause(Combination witness, BitSet switches) {
        boolean covers(Combination other) {
            return !witness.differences(other).intersects(switches);
        }
    }

    /** A sample leaves gaps, which up to {@code probes} further combinations may fill. */
    Causes(Evidence evidence, @Nullable Trials sample, Switchboard board, int probes) {
        this.board = board;
        this.evidence = evidence;
        this.sample = sample;
        this.switches = board.switches();
        this.probes = probes;
    }

    /** At least one; the smallest comes first. */
    List<Cause> of(int fault) {
        List<Cause> causes = new ArrayList<>();
        // The causes, and each start by itself, since narrowing may lead away from it.
        List<Cause> explained = new ArrayList<>();
        Combination start = evidence.unexplained(fault, explained);
        while (start != null && causes.size() < (sample != null ? MOST_SAMPLED_CAUSES : MOST_CAUSES)) {
            Combination witness = sample != null ? narrowed(start, fault, sample) : start;
            if (causes.stream().noneMatch(known -> known.covers(witness))) {
                causes.add(new Cause(witness, smallest(witness, fault)));
                explained.add(causes.get(causes.size() - 1));
            }
            explained.add(new Cause(start, board.everySwitch()));
            start = evidence.unexplained(fault, explained);
        }
        causes.sort(Comparator.comparingInt(cause -> cause.switches().cardinality()));
        return causes;
    }

    /** Takes back each setting that the fault survives without, then tries the neighbours if others matter too. */
    private Combination narrowed(Combination start, int fault, Trials trials) {
        Combination witness = start;
        for (int position : start.changed().stream().toArray()) {
            Combination smaller = witness.with(position, 0);
            witness = shows(smaller, fault, trials) ? smaller : witness;
        }
        BitSet changed = witness.changed();
        if (evidence.separations(witness, fault).apply(changed) != null) {
            for (int position = 0; position < switches.size(); position++) {
                if (!changed.get(position) && switches.get(position).choices().size() > 1) {
                    shows(witness.with(position, 1), fault, trials);
                }
            }
        }
        return witness;
    }

    private boolean shows(Combination combination, int fault, Trials trials) {
        return (trials.has(combination) || probes-- > 0)
                && trials.run(combination).faults().get(fault);
    }

    private BitSet smallest(Combination witness, int fault) {
        Function<BitSet, @Nullable BitSet> separations = evidence.separations(witness, fault);
        // Dropping the first choices first leaves the settings that somebody changed, where either would do.
        BitSet changed = witness.changed();
        BitSet kept = board.everySwitch();
        for (boolean dropChanged : new boolean[] {false, true}) {
            for (int position = 0; position < switches.size(); position++) {
                if (changed.get(position) == dropChanged) {
                    kept.clear(position);
                    kept.set(position, separations.apply(kept) != null);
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

    private boolean search(Function<BitSet, @Nullable BitSet> separations, BitSet chosen, int left) {
        BitSet missed = separations.apply(chosen);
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
}
