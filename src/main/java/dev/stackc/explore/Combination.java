package dev.stackc.explore;

import java.util.Arrays;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/** A choice for each switch, by position. A switch past the end has its first choice, so switches can be added later. */
final class Combination {
    static final Combination FIRST = new Combination(new int[0]);

    private final int[] choices;

    Combination(int[] choices) {
        int length = choices.length;
        while (length > 0 && choices[length - 1] == 0) {
            length--;
        }
        this.choices = Arrays.copyOf(choices, length);
    }

    int get(int position) {
        return position < choices.length ? choices[position] : 0;
    }

    Combination with(int position, int choice) {
        int[] changed = Arrays.copyOf(choices, Math.max(choices.length, position + 1));
        changed[position] = choice;
        return new Combination(changed);
    }

    /** The switches in which two combinations differ. */
    BitSet differences(Combination other) {
        BitSet differing = new BitSet();
        for (int i = 0; i < Math.max(choices.length, other.choices.length); i++) {
            differing.set(i, get(i) != other.get(i));
        }
        return differing;
    }

    /** The switches that do not have their first choice. */
    BitSet changed() {
        return differences(FIRST);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Combination combination && Arrays.equals(choices, combination.choices);
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(choices);
    }
}
