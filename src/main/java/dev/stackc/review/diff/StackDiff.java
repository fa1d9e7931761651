package dev.stackc.review.diff;

import dev.stackc.document.MapNode;
import dev.stackc.source.SourceFile;
import dev.stackc.source.Span;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiPredicate;
import org.jspecify.annotations.Nullable;

/**
 * What changes between two stacks. Key order and formatting are no change, and the values of hidden parameters are
 * masked from the start.
 *
 * @param changes the resources in the later template's order, each before what is nested in it; then other sections
 * @param reached the nested templates and other files of either side that the comparison covers
 */
public record StackDiff(List<Change> changes, Set<SourceFile> reached) {
    /** Throws a fault where a template cannot be parsed. */
    public static StackDiff between(StackFiles before, StackFiles after) {
        StackTemplate old = StackTemplate.of(before);
        StackTemplate changed = StackTemplate.of(after);
        List<Change> changes = new ArrayList<>();
        if (old != null && changed != null) {
            Findings findings = new Findings();
            changes.addAll(new ResourceDiff(findings, old, changed, "", true).changes());
            changes.addAll(findings.changes());
        } else {
            addAll(old, Change.Action.REMOVED, changes);
            addAll(changed, Change.Action.ADDED, changes);
        }
        Set<SourceFile> reached = new HashSet<>(old == null ? Set.of() : old.reached());
        reached.addAll(changed == null ? Set.of() : changed.reached());
        return new StackDiff(List.copyOf(changes), reached);
    }

    private static void addAll(@Nullable StackTemplate template, Change.Action action, List<Change> changes) {
        if (template != null) {
            for (MapNode.Entry entry : template.resources()) {
                if (template.creates(entry.value())) {
                    changes.add(ResourceDiff.whole(template, "", entry, action, null));
                }
            }
        }
    }

    public boolean isEmpty() {
        return changes.isEmpty();
    }

    /** With the values that the test accepts shown only as changed. */
    public StackDiff masked(BiPredicate<Change, PropertyChange> isSecret) {
        List<Change> masked = new ArrayList<>();
        for (Change change : changes) {
            masked.add(change.with(change.properties().stream()
                    .map(property -> isSecret.test(change, property) ? property.mask() : property)
                    .toList()));
        }
        return new StackDiff(masked, reached);
    }

    /**
     * With every place masked that another diff touches. Given the diff between the render with stand-ins and the real
     * one, that hides each value that a secret went into, however it was encoded, and the earlier value in its place.
     */
    public StackDiff maskedWhere(StackDiff secrets) {
        Map<String, List<Change>> places = new HashMap<>();
        for (Change change : secrets.changes) {
            for (String place : List.of(change.section() + " " + change.name(), anyUseOf(change))) {
                places.computeIfAbsent(place, key -> new ArrayList<>()).add(change);
            }
        }
        return masked((change, property) -> {
            // A resource that is not created is shown for one use of its template, which the diffs may not agree on.
            boolean dormant = change.note() != null && change.note().startsWith(Change.NOT_CREATED);
            String place = dormant ? anyUseOf(change) : change.section() + " " + change.name();
            return places.getOrDefault(place, List.of()).stream().anyMatch(secret -> touches(secret, property));
        });
    }

    private static String anyUseOf(Change change) {
        return "/" + change.name().substring(change.name().lastIndexOf('/') + 1);
    }

    private static boolean touches(Change change, PropertyChange property) {
        return change.properties().isEmpty()
                || change.properties().stream().anyMatch(own -> own.follows() == null && property.overlaps(own.path()));
    }

    /**
     * With a replacement that the cloud reports.
     *
     * @param name as in {@link Change#name}; it need not be among the changes
     * @param place where to point if it is not
     */
    public StackDiff withReplacement(String name, String type, boolean certain, Span place) {
        Change.Action action = certain ? Change.Action.REPLACED : Change.Action.MAY_BE_REPLACED;
        List<Change> result = new ArrayList<>(changes);
        int index = 0;
        while (index < result.size()
                && result.get(index).isResource()
                && !result.get(index).name().equals(name)) {
            index++;
        }
        String note = "the cloud reports the replacement";
        if (index == result.size() || !result.get(index).isResource()) {
            List<String> holds = Consequences.heldBy(type);
            result.add(index, new Change(Change.RESOURCES, name, type, action, List.of(), holds, true, note, place));
        } else {
            Change known = result.get(index);
            if (known.action() != Change.Action.ADDED && known.action().compareTo(action) < 0) {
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
        }
        return new StackDiff(result, reached);
    }

    /** With a change that no template shows, such as a hidden parameter's value or the stack's tags. */
    public StackDiff with(Change change) {
        List<Change> more = new ArrayList<>(changes);
        more.add(change);
        return new StackDiff(more, reached);
    }
}
