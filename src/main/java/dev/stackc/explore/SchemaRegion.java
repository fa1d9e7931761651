package dev.stackc.explore;

import dev.stackc.compiler.Variants;
import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;

/**
 * Finds combinations in which {@code vars_schema} has nothing to say, without checking each. Where it judges every variable
 * by itself, a variable that passed once passes wherever the switches that it was made from are the same.
 */
final class SchemaRegion {
    /** What the schema refuses is checked one by one anyway, so the search soon leaves the rest to that. */
    private static final int MOST_FAILURES = 16;

    private SchemaRegion() {}

    /** Of the given combinations, those that at most so many checks show to be sound. */
    static int sound(Switchboard board, Variants variants, CombinationSets sets, int within, long checks) {
        Map<String, Integer> passed = new HashMap<>();
        int sound = CombinationSets.NONE;
        int open = within;
        for (long done = 0, failures = 0; done < checks && failures < MOST_FAILURES; done++) {
            Combination next = sets.nearest(open, Combination.FIRST);
            if (next == null) {
                break;
            }
            Map<String, Set<String>> sources = variants.soundVariables(board.variables(next));
            if (sources != null) {
                sources.forEach((variable, names) -> {
                    BitSet read = new BitSet();
                    board.read(names).forEach(read::set);
                    passed.merge(variable, sets.agreeing(next, read), sets::or);
                });
                sound = sets.or(sound, passed.values().stream().reduce(within, sets::and));
            }
            int checked = sets.agreeing(next, board.everySwitch());
            failures += sets.and(sound, checked) == CombinationSets.NONE ? 1 : 0;
            open = sets.without(open, sets.or(sound, checked));
        }
        return sound;
    }
}
