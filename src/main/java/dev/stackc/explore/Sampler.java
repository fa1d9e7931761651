package dev.stackc.explore;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * Chooses the combinations to try when there are too many: all pairs of settings, then all triples. Only a combination
 * that was checked to the end covers its tuples; the rest are tried again, at last with nothing else changed.
 */
final class Sampler {
    private static final long SEED = 1;
    private static final int PACKED_ROUNDS = 3;

    private final Random random = new Random(SEED);
    private final Trials trials;
    private final int[] sizes;
    private final int budget;

    /** The settings that alone keep a combination from being checked. */
    private final List<Combination> blockers = new ArrayList<>();

    Sampler(Trials trials, int[] sizes, int budget) {
        this.trials = trials;
        this.sizes = sizes;
        this.budget = budget;
    }

    /** Returns the size of the tuples that were all tried: 3, 2, or 0 where the budget did not reach for pairs. */
    int sample() {
        trials.run(Combination.FIRST);
        if (sizes.length < 2 || !SettingTuples.fit(2, sizes) || !cover(2)) {
            run(singles());
            return 0;
        }
        return sizes.length >= 3 && SettingTuples.fit(3, sizes) && cover(3) ? 3 : 2;
    }

    private boolean cover(int strength) {
        SettingTuples tuples = new SettingTuples(strength, sizes);
        closeChecked(tuples);
        for (int round = 0; round < PACKED_ROUNDS && tuples.openCount() > 0; round++) {
            if (round == 1) {
                run(singles());
                closeChecked(tuples);
            }
            run(packed(tuples.copy()));
            closeChecked(tuples);
        }
        List<int[]> hopeless = strength == 2 ? List.of() : hopeless();
        Set<Combination> bare = new LinkedHashSet<>();
        for (int index = tuples.nextOpen(0);
                index >= 0 && bare.size() <= 2L * budget;
                index = tuples.nextOpen(index + 1)) {
            int[] row = tuples.row(index);
            if (!isBlocked(row, hopeless)) {
                bare.add(new Combination(
                        Arrays.stream(row).map(choice -> Math.max(choice, 0)).toArray()));
            }
        }
        run(List.copyOf(bare));
        return bare.stream().allMatch(trials::has);
    }

    /** The settings that stop a render alone and beside every other: that error comes first, and is reported. */
    private List<int[]> hopeless() {
        List<int[]> hopeless = new ArrayList<>();
        for (Trial alone : trials.all()) {
            BitSet changed = alone.combination().changed();
            if (alone.end() == Trial.End.STOPPED && changed.cardinality() == 1) {
                int position = changed.nextSetBit(0);
                int choice = alone.combination().get(position);
                if (trials.all().stream()
                        .noneMatch(trial -> trial.end() == Trial.End.CHECKED
                                && trial.combination().get(position) == choice)) {
                    hopeless.add(new int[] {position, choice});
                }
            }
        }
        return hopeless;
    }

    private List<Combination> singles() {
        List<Combination> singles = new ArrayList<>();
        for (int position = 0; position < sizes.length; position++) {
            for (int choice = 1; choice < sizes[position] && singles.size() < budget; choice++) {
                singles.add(Combination.FIRST.with(position, choice));
            }
        }
        return singles;
    }

    private void closeChecked(SettingTuples tuples) {
        blockers.clear();
        for (Trial trial : trials.all()) {
            int changed = trial.combination().changed().cardinality();
            if (trial.end() == Trial.End.CHECKED) {
                tuples.close(trial.combination());
            } else if (changed == 1 || changed == 2) {
                blockers.add(trial.combination());
            }
        }
    }

    private int room() {
        return Math.max(0, budget - trials.all().size());
    }

    private void run(List<Combination> rows) {
        trials.run(rows.stream()
                .distinct()
                .filter(row -> !trials.has(row))
                .limit(room())
                .toList());
    }

    /** Rows that each start from an open tuple, and take for every other switch the choice that covers most. */
    private List<Combination> packed(SettingTuples tuples) {
        List<Combination> rows = new ArrayList<>();
        List<Integer> order =
                new ArrayList<>(IntStream.range(0, sizes.length).boxed().toList());
        List<int[]> blocking = blockers.stream()
                .map(blocker -> blocker.changed().stream()
                        .flatMap(position -> IntStream.of(position, blocker.get(position)))
                        .toArray())
                .toList();
        for (int index = tuples.nextOpen(0); index >= 0 && rows.size() < room(); index = tuples.nextOpen(index + 1)) {
            int[] row = tuples.row(index);
            if (isBlocked(row, blocking)) {
                continue;
            }
            Collections.shuffle(order, random);
            for (int position : order) {
                if (row[position] < 0) {
                    row[position] = best(tuples, row, position, blocking);
                }
            }
            rows.add(new Combination(row));
            tuples.close(rows.get(rows.size() - 1));
        }
        return rows;
    }

    private int best(SettingTuples tuples, int[] row, int position, List<int[]> blocking) {
        int best = 0;
        int bestGain = -1;
        int start = random.nextInt(sizes[position]);
        for (int i = 0; i < sizes[position]; i++) {
            int choice = (start + i) % sizes[position];
            int gain = tuples.gain(row, position, choice);
            row[position] = choice;
            if (gain > bestGain && !isBlocked(row, blocking)) {
                best = choice;
                bestGain = gain;
            }
            row[position] = -1;
        }
        return best;
    }

    /** Each blocker is one or two pairs of a position and a choice. */
    private static boolean isBlocked(int[] row, List<int[]> blocking) {
        for (int[] blocker : blocking) {
            if (row[blocker[0]] == blocker[1] && (blocker.length == 2 || row[blocker[2]] == blocker[3])) {
                return true;
            }
        }
        return false;
    }
}
