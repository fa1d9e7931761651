package dev.stackc.explore;

import java.util.Arrays;
import java.util.BitSet;

/** Which sets of two, or of three, settings have been tried together. */
final class SettingTuples {
    /** Past this many bits, keeping track would cost more than the compilations. */
    private static final long MOST_BITS = 1L << 26;

    private final int strength;
    private final int[] sizes;
    private final int[] offsets;
    private final int width;
    private final BitSet open;

    /** Starts with every tuple open. */
    SettingTuples(int strength, int[] sizes) {
        this.strength = strength;
        this.sizes = sizes;
        this.offsets = new int[sizes.length];
        for (int i = 1; i < sizes.length; i++) {
            offsets[i] = offsets[i - 1] + sizes[i - 1];
        }
        this.width = Arrays.stream(sizes).sum();
        this.open = new BitSet();
        openAll(0, 0, 0);
    }

    private SettingTuples(SettingTuples original) {
        this.strength = original.strength;
        this.sizes = original.sizes;
        this.offsets = original.offsets;
        this.width = original.width;
        this.open = (BitSet) original.open.clone();
    }

    static boolean fit(int strength, int[] sizes) {
        return Math.pow(Arrays.stream(sizes).sum(), strength) <= MOST_BITS;
    }

    SettingTuples copy() {
        return new SettingTuples(this);
    }

    private void openAll(int depth, int from, int index) {
        if (depth == strength) {
            open.set(index);
            return;
        }
        for (int position = from; position < sizes.length; position++) {
            for (int choice = 0; choice < sizes[position]; choice++) {
                openAll(depth + 1, position + 1, index * width + offsets[position] + choice);
            }
        }
    }

    int openCount() {
        return open.cardinality();
    }

    /** The first open tuple at or after an index, or -1. */
    int nextOpen(int index) {
        return open.nextSetBit(index);
    }

    void close(Combination combination) {
        close(combination, 0, 0, 0);
    }

    private void close(Combination combination, int depth, int from, int index) {
        if (depth == strength) {
            open.clear(index);
            return;
        }
        for (int position = from; position < sizes.length; position++) {
            close(combination, depth + 1, position + 1, index * width + offsets[position] + combination.get(position));
        }
    }

    /** A row that has a tuple's choices, and -1 for every other switch. */
    int[] row(int index) {
        int[] row = new int[sizes.length];
        Arrays.fill(row, -1);
        for (int i = 0, rest = index; i < strength; i++, rest /= width) {
            int found = Arrays.binarySearch(offsets, rest % width);
            int position = found >= 0 ? found : -found - 2;
            row[position] = rest % width - offsets[position];
        }
        return row;
    }

    /** How many open tuples a choice would complete with the switches that a row has decided. */
    int gain(int[] row, int position, int choice) {
        int setting = offsets[position] + choice;
        int gain = 0;
        for (int i = 0; i < row.length; i++) {
            if (row[i] < 0) {
                continue;
            }
            int low = Math.min(setting, offsets[i] + row[i]);
            int high = Math.max(setting, offsets[i] + row[i]);
            gain += strength == 2 && open.get(low * width + high) ? 1 : 0;
            for (int j = i + 1; strength == 3 && j < row.length; j++) {
                int third = offsets[j] + row[j];
                if (row[j] >= 0) {
                    gain += open.get((low * width + Math.min(high, third)) * width + Math.max(high, third)) ? 1 : 0;
                }
            }
        }
        return gain;
    }
}
