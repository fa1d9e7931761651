package dev.stackc.review.diff;

import dev.stackc.source.SourceFile;
import dev.stackc.stack.StackInputs;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What changes between two states of a target.
 *
 * @param stacks the stacks that change, by the path of their template
 * @param others by path, a unified diff of each changed file that is no part of a stack, after any change of mode
 */
public record TargetDiff(Map<String, StackDiff> stacks, Map<String, String> others) {
    /** The names of the two sides stand before the paths in unified diffs. */
    public static TargetDiff between(String beforeName, TargetState before, String afterName, TargetState after) {
        Set<String> paths = new LinkedHashSet<>(after.files().keySet());
        paths.addAll(before.files().keySet());
        Map<String, StackInputs> changed = compared(after, before);
        Map<String, StackInputs> old = renamed(compared(before, after), changed);
        Map<String, StackDiff> stacks = new LinkedHashMap<>();
        Set<SourceFile> covered = new HashSet<>();
        for (String path : paths) {
            if (old.containsKey(path) || changed.containsKey(path)) {
                StackDiff diff = StackDiff.between(old.get(path), changed.get(path));
                // A stack without resources has nothing to show for itself.
                covered.addAll(
                        diff.isEmpty() && (!old.containsKey(path) || !changed.containsKey(path))
                                ? Set.of()
                                : diff.reached());
                if (!diff.isEmpty()) {
                    stacks.put(path, diff);
                }
            }
        }
        Map<String, String> others = new LinkedHashMap<>();
        for (String path : paths) {
            SourceFile first = before.files().get(path);
            SourceFile second = after.files().get(path);
            String from = TextDiff.oneLine(beforeName + "/" + path);
            String to = TextDiff.oneLine(afterName + "/" + path);
            boolean shown = (first == null || covered.contains(first)) && (second == null || covered.contains(second));
            String diff = (first == null || second == null
                            ? ""
                            : modes(before.modes().get(path), after.modes().get(path)))
                    + (shown ? "" : text(from, first, to, second));
            if (!diff.isEmpty()) {
                others.put(path, diff.contains("--- ") ? diff : diff + "--- " + from + "\n+++ " + to + "\n");
            }
        }
        return new TargetDiff(stacks, others);
    }

    /** A template beside the deployed one is a stack only as long as no other nests it, so it neither comes nor goes as one. */
    private static Map<String, StackInputs> compared(TargetState side, TargetState other) {
        Map<String, StackInputs> stacks = new LinkedHashMap<>(side.stacks());
        if (stacks.values().stream().anyMatch(StackInputs::complete)) {
            stacks.entrySet()
                    .removeIf(stack ->
                            !stack.getValue().complete() && !other.stacks().containsKey(stack.getKey()));
        }
        return stacks;
    }

    /** The name of its template's file means nothing to a cloud, so a target's only stack is the same stack. */
    private static Map<String, StackInputs> renamed(Map<String, StackInputs> before, Map<String, StackInputs> after) {
        return before.size() == 1 && after.size() == 1
                ? Map.of(
                        after.keySet().iterator().next(),
                        before.values().iterator().next())
                : before;
    }

    private static String modes(@Nullable Integer before, @Nullable Integer after) {
        return Objects.equals(before, after) ? "" : "old mode " + mode(before) + "\nnew mode " + mode(after) + "\n";
    }

    /** As a project writes it. */
    public static String mode(@Nullable Integer bits) {
        return bits == null ? "default" : String.format(Locale.ROOT, "%04o", bits);
    }

    private static String text(
            String beforeName, @Nullable SourceFile before, String afterName, @Nullable SourceFile after) {
        String from = before == null ? "/dev/null" : beforeName;
        String to = after == null ? "/dev/null" : afterName;
        String diff =
                TextDiff.unified(from, before == null ? "" : before.text(), to, after == null ? "" : after.text());
        return diff.isEmpty() && (before == null || after == null) ? "--- " + from + "\n+++ " + to + "\n" : diff;
    }

    public boolean isEmpty() {
        return stacks.isEmpty() && others.isEmpty();
    }

    /** The changes of all stacks together, for counting. */
    public StackDiff merged() {
        return StackDiff.merged(stacks.values());
    }

    /** Of one stack that belongs to no project. */
    public static TargetDiff ofStack(String path, StackDiff diff) {
        return new TargetDiff(diff.isEmpty() ? Map.of() : Map.of(path, diff), Map.of());
    }
}
