package dev.stackc.explore;

import dev.stackc.compiler.Parallel;
import dev.stackc.compiler.Variants;
import dev.stackc.template.Trace;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Covers every combination without trying each. It walks the tree of the switches that a piece of work really reads, so that
 * one compilation stands for all the combinations that agree on them: first the exclusions, then the variables, then each
 * group of files.
 */
final class SwitchTrees {
    /** The most compilations of the exclusions or the variables for each render of the budget; they are far cheaper. */
    private static final int CHECKS_A_RENDER = 16;

    private final Switchboard board;
    private final Variants variants;
    private final CombinationSets sets;
    private final Observations seen;
    private final Explorer.Progress progress;
    private final long budget;
    private final Proof proof;

    /** Part of a tree: the combinations that agree with one in the switches that are decided above it. */
    private record Subtree(Set<String> files, Combination combination, BitSet decided) {}

    /** The subtree's first combination among those that are left, and the switches that the work on it read. */
    private record Leaf<R>(Subtree subtree, List<Integer> read, R result) {}

    /** The budget is none where there are no more combinations than it. */
    SwitchTrees(Switchboard board, Variants variants, Observations seen, Explorer.Progress progress, int budget) {
        this.board = board;
        this.variants = variants;
        this.sets = new CombinationSets(board.sizes());
        this.seen = seen;
        this.progress = progress;
        this.budget = board.possible().compareTo(BigInteger.valueOf(budget)) <= 0 ? Integer.MAX_VALUE : budget;
        this.proof = new Proof(sets);
    }

    /** Null where that would take more renders than the budget. */
    @Nullable
    Proof prove() {
        try {
            return exclusions() && variables() && files() ? proof : null;
        } catch (CombinationSets.TooLarge tangled) {
            return null;
        }
    }

    private boolean exclusions() {
        return walk(
                CombinationSets.ALL,
                subtree -> {
                    Trace trace = new Trace();
                    boolean excluded = board.isExcluded(subtree.combination(), trace);
                    return new Leaf<>(subtree, board.read(trace), excluded);
                },
                (excluded, region) -> proof.exclude(excluded ? region : CombinationSets.NONE));
    }

    /** Where the schema is not known to pass, it counts as reading every switch. */
    private boolean variables() {
        int left = proof.left();
        long checks = budget * CHECKS_A_RENDER;
        int sound = board.target().stack().varsSchema() == null
                ? left
                : SchemaRegion.sound(board, variants, sets, left, checks);
        int doubtful = sets.without(left, sound);
        return sets.count(doubtful).compareTo(BigInteger.valueOf(checks)) <= 0
                && variables(sound, false)
                && variables(doubtful, true);
    }

    private boolean variables(int within, boolean schema) {
        return walk(within, subtree -> compile(subtree, Set.of(), schema, schema), (result, region) -> {
            seen.add(Combination.FIRST, result.trace());
            proof.add(Set.of(), region, result);
        });
    }

    private Leaf<Variants.Result> compile(
            Subtree subtree, @Nullable Set<String> files, boolean schema, boolean readsAll) {
        Variants.Result result = variants.compile(board.variables(subtree.combination()), files, schema);
        return new Leaf<>(
                subtree, readsAll ? board.everySwitch().stream().boxed().toList() : board.read(result.trace()), result);
    }

    private <R> boolean walk(int within, Function<Subtree, Leaf<R>> work, BiConsumer<R, Integer> keep) {
        List<Subtree> next = roots(Set.of(Set.of()), within);
        for (long done = 0; !next.isEmpty(); ) {
            List<Subtree> wave = next;
            List<Subtree> below = new ArrayList<>();
            done += wave.size();
            long room = budget * CHECKS_A_RENDER - done;
            if (room < 0) {
                return false;
            }
            Parallel.inOrder(
                    wave,
                    work,
                    leaf -> keep.accept(
                            leaf.result(), split(leaf, within, below.size() > room ? new ArrayList<>() : below)));
            next = below;
        }
        return true;
    }

    /** Where a compilation shows that two groups belong together, their trees are begun again as one. */
    private boolean files() {
        int within = proof.left();
        FileGroups groups = new FileGroups(board.target().stack());
        // What a playbook writes is known only once it has run.
        boolean whole = groups.all().isEmpty();
        Set<Set<String>> begun = new HashSet<>(whole ? Set.of(Set.of("")) : groups.all());
        List<Subtree> next = roots(whole ? begun : groups.all(), within);
        int[] done = {0};
        while (!next.isEmpty()) {
            if (Math.max(done[0], variants.rendered()) + next.size() > budget) {
                return false;
            }
            List<Subtree> below = new ArrayList<>();
            int total = done[0] + next.size();
            Parallel.inOrder(
                    next,
                    subtree -> compile(subtree, whole ? null : subtree.files(), false, whole),
                    leaf -> {
                        seen.add(leaf.subtree().combination(), leaf.result().trace());
                        proof.add(leaf.subtree().files(), split(leaf, within, below), leaf.result());
                        groups.learn(leaf.subtree().files(), leaf.result());
                        progress.advance(board.target(), ++done[0], total + below.size());
                    },
                    subtree -> board.target().stack().key().span());
            Set<Set<String>> current = whole ? begun : groups.all();
            below.removeIf(subtree -> !current.contains(subtree.files()));
            proof.keepOnly(current);
            below.addAll(roots(
                    current.stream().filter(group -> !begun.contains(group)).toList(), within));
            begun.addAll(List.copyOf(current));
            next = below;
        }
        return variants.rendered() <= budget;
    }

    private List<Subtree> roots(Collection<Set<String>> groups, int within) {
        Combination first = sets.nearest(within, Combination.FIRST);
        return first == null
                ? List.of()
                : groups.stream()
                        .map(files -> new Subtree(files, first, new BitSet()))
                        .toList();
    }

    /** Returns the combinations that a leaf stands for, and adds a subtree for each other choice of each switch that it read. */
    private int split(Leaf<?> leaf, int within, List<Subtree> below) {
        Combination combination = leaf.subtree().combination();
        BitSet decided = (BitSet) leaf.subtree().decided().clone();
        for (int position : leaf.read()) {
            if (decided.get(position)) {
                continue;
            }
            decided.set(position);
            for (int choice = 0;
                    choice < board.switches().get(position).choices().size();
                    choice++) {
                Combination other = combination.with(position, choice);
                Combination first = choice == combination.get(position)
                        ? null
                        : sets.nearest(sets.and(within, sets.agreeing(other, decided)), other);
                if (first != null) {
                    below.add(new Subtree(leaf.subtree().files(), first, (BitSet) decided.clone()));
                }
            }
        }
        return sets.and(within, sets.agreeing(combination, decided));
    }
}
