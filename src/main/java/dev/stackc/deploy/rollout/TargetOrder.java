package dev.stackc.deploy.rollout;

import dev.stackc.project.Target;
import dev.stackc.review.estate.Estate;
import dev.stackc.review.estate.EstateChecks;
import dev.stackc.review.estate.Need;
import dev.stackc.source.Cycles;
import dev.stackc.source.Diagnostic;
import dev.stackc.source.Fault;
import dev.stackc.source.Severity;
import dev.stackc.source.Span;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/**
 * Targets in an order in which each comes after those that it needs.
 *
 * @param needs for each target, by name, those among the others that it waits for, directly or through one that is left out
 */
public record TargetOrder(List<Target> targets, Map<String, Set<String>> needs) {
    public static TargetOrder unrelated(List<Target> targets) {
        return new TargetOrder(targets, Map.of());
    }

    /**
     * Throws a fault where they form a ring, or one names a target that there is not.
     *
     * @param isAdded whether to take a target that is needed and not named
     */
    public static TargetOrder of(Estate estate, List<Target> named, Predicate<Target> isAdded) {
        Map<String, Target> reached = new LinkedHashMap<>();
        Map<String, Map<String, Span>> edges = new HashMap<>();
        Deque<Target> open = new ArrayDeque<>(named);
        while (!open.isEmpty()) {
            Target target = open.remove();
            if (reached.putIfAbsent(target.name(), target) == null) {
                requireSound(estate.faults(target));
                Map<String, Span> own = new LinkedHashMap<>();
                for (Need need : estate.needs(target)) {
                    own.putIfAbsent(need.target().name(), need.place());
                    open.add(need.target());
                }
                edges.put(target.name(), own);
            }
        }
        Set<String> chosen = named.stream().map(Target::name).collect(Collectors.toCollection(LinkedHashSet::new));
        reached.values().stream()
                .filter(target -> !chosen.contains(target.name()) && isAdded.test(target))
                .toList()
                .forEach(target -> chosen.add(target.name()));
        Map<String, Map<String, Span>> among = new HashMap<>();
        chosen.forEach(name -> among.put(name, nearest(name, chosen, edges)));
        Cycles.<String, Span>find(
                chosen,
                name -> among.getOrDefault(name, Map.of()),
                (ring, place) -> requireSound(
                        List.of(EstateChecks.ring(ring, place).note("name them one at a time, or break the ring"))));
        Map<String, Set<String>> needs = new LinkedHashMap<>();
        chosen.forEach(name -> add(name, among, needs));
        return new TargetOrder(
                needs.keySet().stream()
                        .map(name -> Objects.requireNonNull(reached.get(name)))
                        .toList(),
                needs);
    }

    private static void requireSound(List<Diagnostic> faults) {
        if (!faults.isEmpty()) {
            throw new Fault(faults.stream()
                    .map(fault -> fault.withSeverity(Severity.ERROR))
                    .toList());
        }
    }

    /** The chosen targets that one leads to without passing another chosen one, each with the first step's place. */
    private static Map<String, Span> nearest(String name, Set<String> chosen, Map<String, Map<String, Span>> edges) {
        Map<String, Span> found = new LinkedHashMap<>();
        Set<String> seen = new HashSet<>(Set.of(name));
        Deque<Map.Entry<String, Span>> open =
                new ArrayDeque<>(edges.getOrDefault(name, Map.of()).entrySet());
        while (!open.isEmpty()) {
            Map.Entry<String, Span> step = open.remove();
            if (!seen.add(step.getKey())) {
                continue;
            }
            if (chosen.contains(step.getKey())) {
                found.put(step.getKey(), step.getValue());
            } else {
                edges.getOrDefault(step.getKey(), Map.of())
                        .keySet()
                        .forEach(next -> open.add(Map.entry(next, step.getValue())));
            }
        }
        return found;
    }

    private static void add(String name, Map<String, Map<String, Span>> among, Map<String, Set<String>> ordered) {
        if (!ordered.containsKey(name)) {
            Set<String> needed = among.getOrDefault(name, Map.of()).keySet();
            needed.forEach(other -> add(other, among, ordered));
            ordered.put(name, needed);
        }
    }

    /** For deleting: each waits for those that need it. */
    public TargetOrder reversed() {
        List<Target> backwards = new ArrayList<>(targets);
        Collections.reverse(backwards);
        Map<String, Set<String>> neededBy = new HashMap<>();
        needs.forEach((name, needed) -> needed.forEach(other ->
                neededBy.computeIfAbsent(other, first -> new LinkedHashSet<>()).add(name)));
        return new TargetOrder(backwards, neededBy);
    }

    Set<String> needsOf(String name) {
        return needs.getOrDefault(name, Set.of());
    }

    public boolean isWaitedFor(String name) {
        return needs.values().stream().anyMatch(needed -> needed.contains(name));
    }
}
