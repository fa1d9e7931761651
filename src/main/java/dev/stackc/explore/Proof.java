package dev.stackc.explore;

import dev.stackc.compiler.Variants;
import dev.stackc.source.Branch;
import dev.stackc.source.Diagnostic;
import dev.stackc.source.Span;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The outcome of every combination, put together from compilations that each stand for many. */
final class Proof implements Evidence {
    private final CombinationSets sets;
    private final List<Part> parts = new ArrayList<>();
    private int excluded = CombinationSets.NONE;
    private int stoppedByVariables = CombinationSets.NONE;
    private @Nullable Summary summary;

    /** One compilation of some files, or of the variables alone, and the combinations in which it comes out the same. */
    private record Part(
            Set<String> files,
            int region,
            List<Diagnostic> diagnostics,
            int firstRefused,
            Map<Branch, Boolean> branches) {}

    /** The parts together. {@code shown} goes with {@code faults}. */
    private record Summary(List<Diagnostic> faults, List<Integer> shown, int refused, int stopped) {}

    Proof(CombinationSets sets) {
        this.sets = sets;
    }

    void exclude(int region) {
        excluded = sets.or(excluded, region);
    }

    /** The combinations whose files are rendered, as far as is known. */
    int left() {
        return sets.without(CombinationSets.ALL, sets.or(excluded, stoppedByVariables));
    }

    void add(Set<String> files, int region, Variants.Result result) {
        parts.add(new Part(
                files,
                region,
                result.diagnostics(),
                result.firstRefused(),
                Map.copyOf(result.trace().branches())));
        stoppedByVariables = result.stopped() ? sets.or(stoppedByVariables, region) : stoppedByVariables;
    }

    /** Forgets the parts of groups that have since been joined. */
    void keepOnly(Set<Set<String>> groups) {
        parts.removeIf(part -> !part.files().isEmpty() && !groups.contains(part.files()));
    }

    private int where(Predicate<Part> test) {
        return parts.stream().filter(test).map(Part::region).reduce(CombinationSets.NONE, sets::or);
    }

    private int whereAny(Predicate<Diagnostic> test) {
        return where(part -> part.diagnostics().stream().anyMatch(test));
    }

    private Summary summary() {
        if (summary == null) {
            int refused = sets.without(whereAny(Trial::isRefusal), whereAny(Trial::breaks));
            Map<String, Diagnostic> faults = new LinkedHashMap<>();
            Map<String, Integer> shown = new LinkedHashMap<>();
            for (Part part : parts) {
                int region = part.diagnostics().isEmpty() ? CombinationSets.NONE : sets.without(part.region(), refused);
                for (Diagnostic diagnostic :
                        region == CombinationSets.NONE ? List.<Diagnostic>of() : part.diagnostics()) {
                    if (!Trial.isRefusal(diagnostic)) {
                        faults.putIfAbsent(diagnostic.identity(), diagnostic);
                        shown.merge(diagnostic.identity(), region, sets::or);
                    }
                }
            }
            summary = new Summary(
                    List.copyOf(faults.values()),
                    List.copyOf(shown.values()),
                    refused,
                    sets.without(whereAny(Trial::stops), refused));
        }
        return summary;
    }

    @Override
    public List<Diagnostic> faults() {
        return summary().faults();
    }

    /** A combination counts for its first refusal, and they are listed in the order in which an enumeration meets them. */
    @Override
    public List<Exploration.Refusal> refusals() {
        Map<String, Integer> regions = new HashMap<>();
        Map<String, Part> first = new HashMap<>();
        int left = summary().refused();
        for (Part part : parts.stream()
                .sorted(Comparator.comparingInt(Part::firstRefused))
                .toList()) {
            Diagnostic refusal = refusal(part);
            int region = refusal == null ? CombinationSets.NONE : sets.and(left, part.region());
            if (refusal != null && region != CombinationSets.NONE) {
                left = sets.without(left, region);
                Integer known = regions.get(refusal.message());
                if (known == null || sets.first(region).compareTo(sets.first(known)) < 0) {
                    first.put(refusal.message(), part);
                }
                regions.merge(refusal.message(), region, sets::or);
            }
        }
        return regions.entrySet().stream()
                .sorted(Comparator.comparing(entry -> sets.first(entry.getValue())))
                .map(entry -> new Exploration.Refusal(
                        Objects.requireNonNull(refusal(Objects.requireNonNull(first.get(entry.getKey())))),
                        sets.count(entry.getValue())))
                .toList();
    }

    private static @Nullable Diagnostic refusal(Part part) {
        return part.diagnostics().stream().filter(Trial::isRefusal).findFirst().orElse(null);
    }

    private int region(Trial.End end) {
        return switch (end) {
            case EXCLUDED -> excluded;
            case REFUSED -> summary().refused();
            case STOPPED -> summary().stopped();
            case CHECKED ->
                sets.without(
                        CombinationSets.ALL,
                        sets.or(excluded, sets.or(summary().refused(), summary().stopped())));
        };
    }

    @Override
    public BigInteger count(Trial.End end) {
        return sets.count(region(end));
    }

    @Override
    public BigInteger showing(BitSet faults) {
        return sets.count(faults.stream().map(summary().shown()::get).reduce(CombinationSets.NONE, sets::or));
    }

    @Override
    public @Nullable Combination unexplained(int fault, List<Causes.Cause> causes) {
        int left = summary().shown().get(fault);
        for (Causes.Cause cause : causes) {
            left = sets.without(left, sets.agreeing(cause.witness(), cause.switches()));
        }
        return sets.nearest(left, Combination.FIRST);
    }

    @Override
    public Function<BitSet, @Nullable BitSet> separations(Combination witness, int fault) {
        int stopped = summary().stopped();
        int passedBy = stopped == CombinationSets.NONE
                ? stopped
                : sets.and(stopped, skipping(faults().get(fault).span()));
        int clear = sets.without(
                sets.or(region(Trial.End.CHECKED), passedBy), summary().shown().get(fault));
        return chosen -> {
            Combination nearest = sets.nearest(sets.and(clear, sets.agreeing(witness, chosen)), witness);
            return nearest == null ? null : witness.differences(nearest);
        };
    }

    /** The combinations that came to a branch around a place, and never took it. */
    private int skipping(@Nullable Span place) {
        Set<Branch> around = parts.stream()
                .flatMap(part -> part.branches().keySet().stream())
                .filter(branch -> place != null && branch.body().contains(place))
                .collect(Collectors.toSet());
        return around.stream()
                .map(branch -> sets.without(
                        where(part -> part.branches().containsKey(branch)),
                        where(part -> part.branches().getOrDefault(branch, false))))
                .reduce(CombinationSets.NONE, sets::or);
    }
}
