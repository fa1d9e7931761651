package dev.stackc.review.diff;

import dev.stackc.document.ListNode;
import dev.stackc.document.MapNode;
import dev.stackc.document.Node;
import dev.stackc.value.Value;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Compares the resources of two uses of a template, and follows them into nested templates. */
final class ResourceDiff {
    private final Findings findings;
    private final StackTemplate before;
    private final StackTemplate after;
    private final String prefix;
    private final boolean exists;
    private final Map<String, MapNode.Entry> old = new LinkedHashMap<>();
    private final Map<String, MapNode.Entry> changed = new LinkedHashMap<>();
    private final Map<String, List<Change>> outcomes = new HashMap<>();
    private final Set<String> replaced = new HashSet<>();

    /** {@code exists} is false inside a group with no members, or a nested stack whose condition fails. */
    ResourceDiff(Findings findings, StackTemplate before, StackTemplate after, String prefix, boolean exists) {
        this.findings = findings;
        this.before = before;
        this.after = after;
        this.prefix = prefix;
        this.exists = exists;
        before.resources().forEach(entry -> old.put(entry.name(), entry));
        after.resources().forEach(entry -> changed.put(entry.name(), entry));
    }

    List<Change> changes() {
        findings.compareSections(before, after, !prefix.isEmpty());
        Set<String> names = new LinkedHashSet<>(changed.keySet());
        names.addAll(old.keySet());
        List<Change> changes = new ArrayList<>();
        for (String name : names) {
            changes.addAll(outcome(name));
        }
        return changes;
    }

    /** Worked out on demand, since a resource is replaced in its turn when one that it refers to is. */
    private List<Change> outcome(String name) {
        if (outcomes.putIfAbsent(name, List.of()) == null) {
            outcomes.put(name, compare(name, old.get(name), changed.get(name)));
        }
        return outcomes.getOrDefault(name, List.of());
    }

    private boolean isReplaced(String name) {
        outcome(name);
        return replaced.contains(name);
    }

    private List<Change> compare(String name, MapNode.@Nullable Entry first, MapNode.@Nullable Entry second) {
        boolean was = exists && first != null && before.creates(first.value());
        boolean is = exists && second != null && after.creates(second.value());
        if (!was && !is) {
            dormant(name, first, second);
            return List.of();
        }
        findings.cover(after.file(), name);
        if (first != null && second != null && was && is) {
            return updated(name, first, second);
        }
        String note = first != null && second != null ? "its condition is now " + is : null;
        return List.of(
                is
                        ? whole(after, prefix, Objects.requireNonNull(second), Change.Action.ADDED, note)
                        : whole(before, prefix, Objects.requireNonNull(first), Change.Action.REMOVED, note));
    }

    /** A resource that is added or removed. */
    static Change whole(
            StackTemplate template, String prefix, MapNode.Entry entry, Change.Action action, @Nullable String note) {
        Node resource = template.resolve(entry.value());
        return new Change(
                Change.RESOURCES,
                prefix + entry.name(),
                template.typeOf(resource),
                action,
                List.of(),
                Consequences.holds(template, resource, true),
                action == Change.Action.REMOVED && template.size(resource).orElse(1) > 0,
                note,
                entry.key().span());
    }

    /** A resource that neither stack creates still shows, once, if its text changed. */
    private void dormant(String name, MapNode.@Nullable Entry first, MapNode.@Nullable Entry second) {
        MapNode.Entry entry = Objects.requireNonNull(second != null ? second : first);
        Node from = first == null ? null : normal(before.resolve(first.value()));
        Node to = second == null ? null : normal(after.resolve(second.value()));
        List<PropertyChange> properties = List.of();
        if (first != null && second != null && from != null && to != null) {
            nested(name, from, to, false);
            properties = maskedForNested(written(first, second, from, to), from, to);
            if (properties.isEmpty()) {
                return;
            }
        }
        findings.addDormant(
                after.file(),
                name,
                new Change(
                        Change.RESOURCES,
                        prefix + name,
                        after.typeOf(entry.value()),
                        first == null
                                ? Change.Action.ADDED
                                : second == null ? Change.Action.REMOVED : Change.Action.CHANGED,
                        properties,
                        List.of(),
                        false,
                        Change.NOT_CREATED + (exists ? ", since its condition is false" : ", since nothing uses it"),
                        entry.key().span()));
    }

    /** The changes to a resource's own text, and to the files that it takes in. */
    private List<PropertyChange> written(MapNode.Entry first, MapNode.Entry second, Node from, Node to) {
        List<PropertyChange> written =
                new ArrayList<>(ValueDiff.between(normal(first.value()), normal(second.value())));
        for (PropertyChange change : ValueDiff.between(from, to)) {
            if (change.text() != null && written.stream().noneMatch(own -> own.overlaps(change.path()))) {
                written.add(change);
            }
        }
        // A value that has just been moved into a hidden parameter is still in the earlier text.
        if (Trees.findTag(from, Trees.HIDDEN) != null || Trees.findTag(to, Trees.HIDDEN) != null) {
            written.replaceAll(PropertyChange::mask);
        }
        return written;
    }

    private List<Change> updated(String name, MapNode.Entry first, MapNode.Entry second) {
        Node from = RenamedProperties.current(before, normal(before.resolve(first.value())));
        Node to = RenamedProperties.current(after, normal(after.bindings.resolve(second.value(), this::isReplaced)));
        long oldSize = before.size(from).orElse(-1);
        long newSize = after.size(to).orElse(-1);
        boolean hasMembers = oldSize != 0 && newSize != 0;
        boolean isGroup = after.memberKey(to) != null;
        PropertyChange.Effect worst = PropertyChange.Effect.IN_PLACE;
        List<PropertyChange> properties = new ArrayList<>();
        for (PropertyChange change : ValueDiff.between(from, to)) {
            if (change.follows() != null && change.path().get(0).equals(after.dialect.condition)) {
                continue;
            }
            PropertyChange.Effect effect =
                    hasMembers ? Consequences.effect(after, to, change) : PropertyChange.Effect.IN_PLACE;
            worst = effect.compareTo(worst) > 0 ? effect : worst;
            properties.add(change.with(effect));
        }
        String note = isGroup && worst != PropertyChange.Effect.IN_PLACE ? "this holds for each member" : null;
        boolean shrinks = newSize >= 0 && newSize < oldSize;
        boolean evicts = oldSize != 0 && isGroup && properties.stream().anyMatch(ResourceDiff::namesMemberToRemove);
        if (shrinks || evicts) {
            note = shrinks ? "removes " + (oldSize - newSize) + " of " + oldSize + " members" : "removes named members";
        }
        if (properties.isEmpty()) {
            properties = written(first, second, from, to);
            note = "its values stay the same";
        }
        if (worst == PropertyChange.Effect.REPLACES && !isGroup) {
            replaced.add(name);
        }
        List<Change> changes = new ArrayList<>();
        if (!properties.isEmpty()) {
            changes.add(new Change(
                    Change.RESOURCES,
                    prefix + name,
                    after.typeOf(to),
                    worst == PropertyChange.Effect.REPLACES
                            ? Change.Action.REPLACED
                            : worst == PropertyChange.Effect.MAY_REPLACE
                                    ? Change.Action.MAY_BE_REPLACED
                                    : Change.Action.CHANGED,
                    maskedForNested(properties, from, to),
                    Consequences.holds(before, from, shrinks || evicts),
                    shrinks || evicts || worst != PropertyChange.Effect.IN_PLACE,
                    note,
                    second.key().span()));
        }
        changes.addAll(nested(name, from, to, hasMembers));
        return changes;
    }

    private static boolean namesMemberToRemove(PropertyChange change) {
        Value added = change.after();
        return change.path().size() > 1
                && change.path().get(1).equals("removal_policies")
                && added != null
                && !added.repr().equals("[]")
                && !added.repr().contains("'resource_list': []");
    }

    private List<Change> nested(String name, Node from, Node to, boolean hasMembers) {
        StackTemplate first = before.nested(from);
        StackTemplate second = after.nested(to);
        return first == null || second == null
                ? List.of()
                : new ResourceDiff(findings, first, second, prefix + name + "/", hasMembers).changes();
    }

    /** What is given to a nested template's hidden parameter is hidden where it is given, too. */
    private List<PropertyChange> maskedForNested(List<PropertyChange> properties, Node from, Node to) {
        Set<String> hidden = new HashSet<>();
        for (StackTemplate nested : Arrays.asList(before.nested(from), after.nested(to))) {
            Trees.byName(nested == null ? null : nested.root.get(after.dialect.parameters))
                    .forEach((name, declaration) -> {
                        if (after.dialect.hides(declaration)) {
                            hidden.add(name);
                        }
                    });
        }
        return properties.stream()
                .map(change -> hidden.stream()
                                .anyMatch(name -> change.path().contains(name)
                                        || change.shownText().contains("\n" + name + "\n"))
                        ? change.mask()
                        : change)
                .toList();
    }

    /** Dependencies are a set, and having no properties is the same however it is written. */
    private Node normal(Node resource) {
        Dialect dialect = after.dialect;
        List<MapNode.Entry> entries = new ArrayList<>();
        entries.add(new MapNode.Entry(
                Trees.string(resource.span(), null, dialect.properties),
                new MapNode(resource.span(), null, List.of())));
        for (MapNode.Entry entry : resource.entries()) {
            Node value = entry.value();
            if (entry.name().equals(dialect.dependsOn) && !value.isNull()) {
                List<Node> names = new ArrayList<>(value instanceof ListNode ? value.items() : List.of(value));
                names.sort(Comparator.comparing(Trees::canonical));
                value = new ListNode(value.span(), null, names);
            }
            if (!value.isNull()) {
                entries.add(new MapNode.Entry(entry.key(), value));
            }
        }
        return new MapNode(resource.span(), null, entries);
    }
}
