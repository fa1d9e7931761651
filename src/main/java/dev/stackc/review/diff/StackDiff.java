package dev.stackc.review.diff;

import dev.stackc.source.Budget;
import dev.stackc.source.Diagnostic;
import dev.stackc.source.SourceFile;
import dev.stackc.source.Span;
import dev.stackc.stack.NotExpanded;
import dev.stackc.stack.Platform;
import dev.stackc.stack.Resource;
import dev.stackc.stack.StackInputs;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What an update from one stack to another changes and destroys. Key order and formatting are no change, and hidden values
 * are masked from the start.
 *
 * @param changes the resources in the later template's order, each before what is nested in it; then other sections
 * @param warnings what may keep the update from going so; their places are in the later stack's text
 * @param reached the files of either side that the comparison covers
 */
public record StackDiff(List<Change> changes, List<Diagnostic> warnings, Set<SourceFile> reached) {

    /** A null side is a stack that does not exist. Throws a fault where a template cannot be parsed. */
    public static StackDiff between(@Nullable StackInputs earlier, @Nullable StackInputs later) {
        if (earlier != null
                && later != null
                && !earlier.platform().label().equals(later.platform().label())) {
            return merged(List.of(between(earlier, null), between(null, later)));
        }
        StackFiles before = earlier == null ? null : new StackFiles(earlier, null);
        StackFiles after = later == null ? null : new StackFiles(later, before);
        HiddenValues hidden = new HiddenValues();
        Set<SourceFile> reached = new HashSet<>();
        List<NotExpanded> leftOut = new ArrayList<>();
        for (StackFiles side : Stream.of(before, after).filter(Objects::nonNull).toList()) {
            hidden.add(side);
            reached.addAll(side.all());
            side.resolved().all().forEach(Resource::properties);
            leftOut.addAll(side.resolved().notExpanded());
        }
        Map<String, Resource> old = new HashMap<>();
        (before == null ? List.<Resource>of() : before.resolved().all())
                .forEach(resource -> old.put(resource.address(), resource));
        Set<SourceFile> shown = new HashSet<>();
        Platform platform =
                Objects.requireNonNull(later != null ? later : earlier).platform();
        Budget budget = new Budget();
        ResourceDiff resources = new ResourceDiff(new Updates(platform, old, hidden, shown, budget), leftOut);
        resources.compare(
                before == null ? List.of() : before.resolved().resources(),
                after == null ? List.of() : after.resolved().resources());
        List<Change> changes = new ArrayList<>(resources.changes());
        if (before != null && after != null) {
            List<Change> written = new WrittenDiff(before, after, hidden, shown, budget).changesBeside(changes);
            // With the same inputs there is no update, so nothing is replaced for the mere sake of one.
            if (written.isEmpty() && changes.stream().allMatch(StackDiff::hasNoCause)) {
                return new StackDiff(List.of(), List.of(), reached);
            }
            changes.addAll(written);
        }
        changes.addAll(0, notExpanded(leftOut, changes, before != null, after != null));
        return new StackDiff(List.copyOf(changes), List.copyOf(resources.warnings()), reached);
    }

    private static boolean hasNoCause(Change change) {
        boolean stays = change.action() == Change.Action.CHANGED
                || change.action() == Change.Action.REPLACED
                || change.action() == Change.Action.MAY_BE_REPLACED;
        return stays && change.properties().stream().allMatch(property -> property.follows() != null);
    }

    private static List<Change> notExpanded(
            List<NotExpanded> leftOut, List<Change> known, boolean existed, boolean exists) {
        Change.Action action =
                !existed ? Change.Action.ADDED : exists ? Change.Action.MAY_BE_REPLACED : Change.Action.MAY_BE_REMOVED;
        Map<String, Change> parts = new LinkedHashMap<>();
        for (NotExpanded part : leftOut) {
            String name = part.address().isEmpty() ? "*" : part.address();
            parts.put(
                    name,
                    new Change(
                            Change.RESOURCES,
                            name,
                            "",
                            action,
                            List.of(),
                            List.of(),
                            existed,
                            "not expanded: " + part.reason(),
                            part.span()));
        }
        known.stream()
                .filter(change -> change.isResource() && change.destroys())
                .forEach(change -> parts.remove(change.name()));
        return List.copyOf(parts.values());
    }

    /** The changes of several stacks together, for counting. */
    public static StackDiff merged(Collection<StackDiff> parts) {
        return new StackDiff(
                parts.stream().flatMap(part -> part.changes.stream()).toList(),
                parts.stream().flatMap(part -> part.warnings.stream()).toList(),
                parts.stream().flatMap(part -> part.reached.stream()).collect(Collectors.toSet()));
    }

    public boolean isEmpty() {
        return changes.isEmpty();
    }

    /** The changes in sets that differ only in which member of a group they befall, in order. */
    public List<List<Change>> alike() {
        Map<List<Object>, List<Change>> sets = new LinkedHashMap<>();
        for (Change change : changes) {
            List<String> values = change.properties().stream()
                    .map(property -> property.pathText() + property.shownText())
                    .toList();
            sets.computeIfAbsent(
                            List.of(
                                    change.section(),
                                    change.name().replaceAll("/\\d+(?=/|$)", "/*"),
                                    change.action(),
                                    values,
                                    String.valueOf(change.note()),
                                    change.span()),
                            first -> new ArrayList<>())
                    .add(change);
        }
        return List.copyOf(sets.values());
    }

    /** With the values that the test accepts shown only as changed. */
    public StackDiff masked(BiPredicate<Change, PropertyChange> isSecret) {
        return withChanges(changes.stream()
                .map(change -> change.with(change.properties().stream()
                        .map(property -> isSecret.test(change, property) ? property.mask() : property)
                        .toList()))
                .toList());
    }

    /** With other changes, such as those that only the cloud can report. */
    public StackDiff withChanges(List<Change> replaced) {
        return new StackDiff(List.copyOf(replaced), warnings, reached);
    }

    /** With a replacement that the cloud reports, of a resource that need not be among the changes. */
    public StackDiff withReplacement(String name, String type, List<String> holds, boolean certain, Span place) {
        Change.Action action = certain ? Change.Action.REPLACED : Change.Action.MAY_BE_REPLACED;
        String note = "the cloud reports the replacement";
        List<Change> result = new ArrayList<>(changes);
        int index = 0;
        while (index < result.size()
                && result.get(index).isResource()
                && !result.get(index).name().equals(name)) {
            index++;
        }
        Change known = index < result.size() && result.get(index).isResource() ? result.get(index) : null;
        if (known == null) {
            result.add(index, new Change(Change.RESOURCES, name, type, action, List.of(), holds, true, note, place));
        } else if (known.action() != Change.Action.ADDED && known.action().compareTo(action) < 0) {
            result.set(
                    index,
                    new Change(
                            Change.RESOURCES,
                            name,
                            known.type(),
                            action,
                            known.properties(),
                            known.holds(),
                            true,
                            note,
                            known.span()));
        }
        return withChanges(result);
    }

    /** With a change that no template shows, such as a hidden parameter's value. */
    public StackDiff with(Change change) {
        return withChanges(Stream.concat(changes.stream(), Stream.of(change)).toList());
    }
}
