package dev.stackc.review.diff;

import dev.stackc.source.Diagnostic;
import dev.stackc.stack.NotExpanded;
import dev.stackc.stack.Resource;
import dev.stackc.stack.Term;
import dev.stackc.stack.TypeFacts;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What happens to each resource, down through nested stacks and groups. */
final class ResourceDiff {
    private final Updates updates;
    private final Map<String, NotExpanded> notExpanded = new HashMap<>();
    private final List<Change> changes = new ArrayList<>();
    private final List<Diagnostic> warnings = new ArrayList<>();

    /** Whether a part that was left out may hold resources of any name. */
    private final boolean anyNameLeftOut;

    ResourceDiff(Updates updates, List<NotExpanded> leftOut) {
        this.updates = updates;
        leftOut.forEach(part -> notExpanded.put(part.address(), part));
        this.anyNameLeftOut =
                notExpanded.keySet().stream().anyMatch(address -> address.isEmpty() || address.contains("Fn::"));
    }

    List<Change> changes() {
        return changes;
    }

    List<Diagnostic> warnings() {
        return warnings;
    }

    /** In the later template's order, each before what is nested in it, and then those that are gone. */
    void compare(Collection<? extends Resource> before, Collection<? extends Resource> after) {
        Map<String, Resource> old = byName(before);
        Map<String, Resource> changed = byName(after);
        Set<String> names = new LinkedHashSet<>(changed.keySet());
        names.addAll(old.keySet());
        boolean open = changed.containsKey("*") || anyNameLeftOut;
        for (String name : names) {
            Resource first = old.get(name);
            Resource second = changed.get(name);
            boolean was = first != null && first.presence().mayBeCreated();
            boolean is = second != null && second.presence().mayBeCreated();
            String note = first != null && second != null ? "its condition is now " + is : null;
            if (first != null && second != null && was && is) {
                updated(first, second);
            } else if (second != null && is) {
                add(
                        second,
                        Change.Action.ADDED,
                        List.of(),
                        holds(second, null),
                        false,
                        second.presence().isCreated() ? note : "if its condition holds");
            } else if (first != null && was) {
                removed(first, first.presence().isCreated() && !(open && second == null), note);
            }
        }
    }

    private static Map<String, Resource> byName(Collection<? extends Resource> resources) {
        Map<String, Resource> byName = new LinkedHashMap<>();
        resources.forEach(resource -> byName.put(resource.name(), resource));
        return byName;
    }

    private void removed(Resource resource, boolean certain, @Nullable String note) {
        boolean kept = updates.types.isRetained(resource, true);
        add(
                resource,
                certain ? Change.Action.REMOVED : Change.Action.MAY_BE_REMOVED,
                List.of(),
                holds(resource, null),
                true,
                note == null && kept ? "the cloud keeps it" : note);
    }

    private void updated(Resource before, Resource after) {
        Updates.Update update = updates.of(before, after);
        boolean blind = isOpaque(before) || isOpaque(after);
        Change.Action action = switch (update.effect()) {
            case REPLACES -> Change.Action.REPLACED;
            case MAY_REPLACE -> Change.Action.MAY_BE_REPLACED;
            default -> blind && !update.properties().isEmpty() ? Change.Action.MAY_BE_REPLACED : Change.Action.CHANGED;
        };
        String note = blind ? "not expanded: its template or its members are not at hand" : shrinking(before, after);
        if (update.properties().isEmpty() && action == Change.Action.REPLACED) {
            note = "every update replaces it";
        }
        if (action != Change.Action.REPLACED && mayVanish(before, after)) {
            action = Change.Action.MAY_BE_REMOVED;
            note = after.name().equals("*")
                    ? "the size of its group is not known"
                    : "only the cloud can decide its condition";
        }
        if (action != Change.Action.CHANGED || !update.properties().isEmpty()) {
            boolean destroys = action != Change.Action.CHANGED || update.effect() == TypeFacts.Effect.REBUILDS;
            add(
                    after,
                    action,
                    update.properties(),
                    holds(before, action == Change.Action.MAY_BE_REMOVED ? null : after),
                    destroys,
                    note);
        }
        warnings.addAll(UpdateWarnings.of(before, after, update, updates));
        if (action != Change.Action.REPLACED && !blind) {
            compare(before.children(), after.children());
        }
    }

    private boolean isOpaque(Resource resource) {
        return resource.role() == Resource.Role.NESTED_STACK
                ? resource.nested() == null
                : resource.role() == Resource.Role.GROUP
                        && resource.children().isEmpty()
                        && notExpanded.containsKey(resource.address());
    }

    /** Only where the doubt is its own, and not that of what it is nested in. */
    private boolean mayVanish(Resource before, Resource after) {
        List<Term> old = ownConditions(before);
        List<Term> changed = ownConditions(after);
        return !changed.isEmpty()
                && (old.isEmpty()
                        || !updates.comparison
                                .compare(old.get(0), changed.get(0))
                                .isSame());
    }

    private static List<Term> ownConditions(Resource resource) {
        Resource parent = resource.parent();
        List<Term> all = resource.presence().unknowns();
        return all.subList(parent == null ? 0 : parent.presence().unknowns().size(), all.size());
    }

    private static @Nullable String shrinking(Resource before, Resource after) {
        Set<String> gone = new HashSet<>(byName(before.children()).keySet());
        Set<String> left = byName(after.children()).keySet();
        gone.removeAll(left);
        boolean counted = after.role() == Resource.Role.GROUP && !left.contains("*") && !gone.contains("*");
        return counted && !gone.isEmpty()
                ? "removes " + gone.size() + " of " + before.children().size() + " members"
                : null;
    }

    /** What is lost when a resource is removed, or is replaced by another, with all that is nested in it. */
    private List<String> holds(Resource resource, @Nullable Resource replacement) {
        TypeFacts types = updates.types;
        if (replacement == null
                ? types.isRetained(resource, true)
                : types.isRetained(resource, false) && types.isRetained(replacement, false)) {
            return List.of();
        }
        Set<String> held = new LinkedHashSet<>();
        Optional.ofNullable(types.holds(resource.type())).ifPresent(held::add);
        for (Resource child : resource.children()) {
            if (child.presence().mayBeCreated()) {
                held.addAll(holds(child, null));
            }
        }
        return List.copyOf(held);
    }

    private void add(
            Resource resource,
            Change.Action action,
            List<PropertyChange> properties,
            List<String> holds,
            boolean destroys,
            @Nullable String note) {
        changes.add(new Change(
                Change.RESOURCES,
                resource.address(),
                resource.type(),
                action,
                properties,
                holds,
                destroys,
                note,
                resource.span()));
    }
}
