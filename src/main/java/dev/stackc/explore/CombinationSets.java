package dev.stackc.explore;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Sets of combinations as decision diagrams, so that they can be counted and searched without being listed. A set is a
 * number, equal for equal sets. The last switch is decided first, since it turns slowest in an enumeration.
 */
final class CombinationSets {
    static final int NONE = 0;
    static final int ALL = 1;

    /** Overlapping faults of very many switches can make a diagram as large as the enumeration. */
    private static final int MOST_NODES = 500_000;

    private final int[] sizes;
    private final List<Decision> decisions =
            new ArrayList<>(List.of(new Decision(-1, List.of()), new Decision(-1, List.of())));
    private final Map<Decision, Integer> numbers = new HashMap<>();

    /** For each choice of a switch, the set that the earlier switches must fall into. */
    private record Decision(int position, List<Integer> rest) {}

    /** Thrown past the limit on nodes. */
    static final class TooLarge extends RuntimeException {}

    CombinationSets(int[] sizes) {
        this.sizes = sizes;
    }

    /** The combinations that agree with one in some switches. */
    int agreeing(Combination combination, BitSet fixed) {
        int set = ALL;
        for (int position = fixed.nextSetBit(0); position >= 0; position = fixed.nextSetBit(position + 1)) {
            List<Integer> rest = new ArrayList<>(Collections.nCopies(sizes[position], NONE));
            rest.set(combination.get(position), set);
            set = number(position, rest);
        }
        return set;
    }

    int and(int one, int other) {
        return combine(one, other, NONE, new HashMap<>());
    }

    int or(int one, int other) {
        return combine(one, other, ALL, new HashMap<>());
    }

    int without(int set, int removed) {
        return and(set, complement(removed, new HashMap<>()));
    }

    /** The set that absorbs any other names the operation. */
    private int combine(int one, int other, int absorbing, Map<Long, Integer> known) {
        if (one == absorbing || other == absorbing) {
            return absorbing;
        }
        if (one <= ALL || other <= ALL || one == other) {
            return one <= ALL ? other : one;
        }
        long key = (long) one * MOST_NODES * 3 + other;
        Integer result = known.get(key);
        if (result == null) {
            int position = Math.max(position(one), position(other));
            List<Integer> rest = new ArrayList<>();
            for (int choice = 0; choice < sizes[position]; choice++) {
                rest.add(combine(given(one, position, choice), given(other, position, choice), absorbing, known));
            }
            result = number(position, rest);
            known.put(key, result);
        }
        return result;
    }

    private int complement(int set, Map<Integer, Integer> known) {
        Integer result = set <= ALL ? Integer.valueOf(ALL - set) : known.get(set);
        if (result == null) {
            result = number(
                    position(set),
                    decisions.get(set).rest().stream()
                            .map(rest -> complement(rest, known))
                            .toList());
            known.put(set, result);
        }
        return result;
    }

    private int position(int set) {
        return decisions.get(set).position();
    }

    private int given(int set, int position, int choice) {
        return position(set) == position ? decisions.get(set).rest().get(choice) : set;
    }

    private int number(int position, List<Integer> rest) {
        if (Collections.frequency(rest, rest.get(0)) == rest.size()) {
            return rest.get(0);
        }
        if (decisions.size() > MOST_NODES) {
            throw new TooLarge();
        }
        return numbers.computeIfAbsent(new Decision(position, rest), decision -> {
            decisions.add(decision);
            return decisions.size() - 1;
        });
    }

    BigInteger count(int set) {
        return count(set, sizes.length, new HashMap<>());
    }

    /** Over the switches before a position. */
    private BigInteger count(int set, int end, Map<Integer, BigInteger> known) {
        BigInteger count = set <= ALL ? BigInteger.valueOf(set) : known.get(set);
        if (count == null) {
            count = BigInteger.ZERO;
            for (int rest : decisions.get(set).rest()) {
                count = count.add(count(rest, position(set), known));
            }
            known.put(set, count);
        }
        for (int free = position(set) + 1; free < end; free++) {
            count = count.multiply(BigInteger.valueOf(sizes[free]));
        }
        return count;
    }

    /** The member that differs from a combination in the fewest switches, and of those the first in an enumeration. */
    @Nullable
    Combination nearest(int set, Combination from) {
        Map<Integer, Integer> distances = new HashMap<>();
        int[] choices = new int[sizes.length];
        Arrays.setAll(choices, from::get);
        for (int rest = set; rest > ALL; ) {
            int position = position(rest);
            int best = 0;
            while (step(rest, best, from, distances) > distance(rest, from, distances)) {
                best++;
            }
            choices[position] = best;
            rest = given(rest, position, best);
        }
        return set == NONE ? null : new Combination(choices);
    }

    private int distance(int set, Combination from, Map<Integer, Integer> known) {
        Integer least = set <= ALL ? Integer.valueOf(set == ALL ? 0 : sizes.length + 1) : known.get(set);
        if (least == null) {
            least = sizes.length + 1;
            for (int choice = 0; choice < sizes[position(set)]; choice++) {
                least = Math.min(least, step(set, choice, from, known));
            }
            known.put(set, least);
        }
        return least;
    }

    private int step(int set, int choice, Combination from, Map<Integer, Integer> known) {
        return (choice == from.get(position(set)) ? 0 : 1) + distance(given(set, position(set), choice), from, known);
    }

    /** The number, in an enumeration, of the first member of a set that has any. */
    BigInteger first(int set) {
        BigInteger number = BigInteger.ZERO;
        int rest = set;
        for (int position = sizes.length - 1; position >= 0; position--) {
            int choice = 0;
            while (given(rest, position, choice) == NONE) {
                choice++;
            }
            rest = given(rest, position, choice);
            number = number.multiply(BigInteger.valueOf(sizes[position])).add(BigInteger.valueOf(choice));
        }
        return number;
    }
}
