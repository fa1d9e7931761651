package dev.stackc.review.diff;

import dev.stackc.source.SourceFile;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;

/**
 * What changes between two sets of a target's files.
 *
 * @param stacks the stacks that change, by the path of their template
 * @param others a unified diff of each changed file that is no part of a stack, by path
 */
public record TargetDiff(Map<String, StackDiff> stacks, Map<String, String> others) {
    /** The names of the two sides stand before the paths in unified diffs. */
    public static TargetDiff between(String beforeName, TargetFiles before, String afterName, TargetFiles after) {
        Map<String, StackFiles> old = before.stacks();
        Map<String, StackFiles> changed = after.stacks();
        Set<String> paths = new LinkedHashSet<>(after.files().keySet());
        paths.addAll(before.files().keySet());
        Map<String, StackDiff> stacks = new LinkedHashMap<>();
        Set<SourceFile> covered = new HashSet<>();
        for (String path : paths) {
            StackFiles either = changed.containsKey(path) ? changed.get(path) : old.get(path);
            if (either != null) {
                StackFiles first = old.getOrDefault(path, StackFiles.none(either.kind()));
                StackFiles second = changed.getOrDefault(path, StackFiles.none(either.kind()));
                StackDiff diff = StackDiff.between(first, second);
                covered.addAll(diff.reached());
                Stream.of(first.main(), second.main()).filter(Objects::nonNull).forEach(covered::add);
                if (!diff.isEmpty()) {
                    stacks.put(path, diff);
                }
            }
        }
        Map<String, String> others = new LinkedHashMap<>();
        for (String path : paths) {
            SourceFile first = before.files().get(path);
            SourceFile second = after.files().get(path);
            boolean shown = (first == null || covered.contains(first)) && (second == null || covered.contains(second));
            if (!shown && (first == null || second == null || !first.text().equals(second.text()))) {
                String from = first == null ? "/dev/null" : beforeName + "/" + path;
                String to = second == null ? "/dev/null" : afterName + "/" + path;
                String diff = TextDiff.unified(
                        from, first == null ? "" : first.text(), to, second == null ? "" : second.text());
                others.put(path, diff.isEmpty() ? "--- " + from + "\n+++ " + to + "\n" : diff);
            }
        }
        return new TargetDiff(stacks, others);
    }

    public boolean isEmpty() {
        return stacks.isEmpty() && others.isEmpty();
    }

    /** The changes of all stacks together, for counting. */
    public StackDiff merged() {
        return new StackDiff(
                stacks.values().stream()
                        .flatMap(stack -> stack.changes().stream())
                        .toList(),
                Set.of());
    }
}
