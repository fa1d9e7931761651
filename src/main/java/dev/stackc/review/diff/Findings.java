package dev.stackc.review.diff;

import dev.stackc.document.MapNode;
import dev.stackc.document.Node;
import dev.stackc.source.SourceFile;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The changes that belong to a template's text, and so are shown once however often the template is used. */
final class Findings {
    private final List<Change> sections = new ArrayList<>();
    private final Set<List<SourceFile>> compared = new HashSet<>();
    private final Set<List<Object>> covered = new HashSet<>();
    private final Map<List<Object>, Change> dormant = new LinkedHashMap<>();

    /** Notes that a resource of a file is created somewhere, where its changes show. */
    void cover(SourceFile file, String resource) {
        covered.add(List.of(file, resource));
    }

    void addDormant(SourceFile file, String resource, Change change) {
        dormant.putIfAbsent(List.of(file, resource), change);
    }

    List<Change> changes() {
        List<Change> changes = new ArrayList<>();
        dormant.forEach((key, change) -> {
            if (!covered.contains(key)) {
                changes.add(change);
            }
        });
        changes.addAll(sections);
        return changes;
    }

    /** Everything but the resources. */
    void compareSections(StackTemplate before, StackTemplate after, boolean nested) {
        if (!compared.add(List.of(before.file(), after.file()))) {
            return;
        }
        String note = nested ? "in " + after.file().name() : null;
        for (String key : Trees.keys(before.root, after.root)) {
            Node old = before.root.get(key);
            Node changed = after.root.get(key);
            String section = key.toLowerCase(Locale.ROOT);
            if (section.equals(Change.RESOURCES)) {
                continue;
            }
            if (!hasEntries(old) || !hasEntries(changed)) {
                add(section, "", old, changed, note);
                continue;
            }
            Map<String, Node> first = Trees.byName(old);
            Map<String, Node> second = Trees.byName(changed);
            for (String name : Trees.keys(old, changed)) {
                Node from = first.get(name);
                Node to = second.get(name);
                if (key.equals(after.dialect.parameters)) {
                    boolean hidden = after.dialect.hides(from) || after.dialect.hides(to);
                    from = parameter(before, name, from, hidden, nested);
                    to = parameter(after, name, to, hidden, nested);
                }
                add(section, name, from, to, note);
            }
        }
    }

    private static boolean hasEntries(@Nullable Node section) {
        return section == null || section.isNull() || section instanceof MapNode;
    }

    /** A declaration with a hidden default marked, and with the value that the stack is given as {@code value}. */
    private static @Nullable Node parameter(
            StackTemplate template, String name, @Nullable Node declaration, boolean hidden, boolean nested) {
        if (!(declaration instanceof MapNode)) {
            return declaration;
        }
        List<MapNode.Entry> entries = new ArrayList<>(declaration.entries());
        Node value = nested ? null : template.bindings.parameter(name);
        if (value != null) {
            entries.add(new MapNode.Entry(Trees.string(declaration.span(), null, "value"), value));
        }
        entries.replaceAll(
                entry -> hidden && List.of("value", template.dialect.fallback).contains(entry.name())
                        ? new MapNode.Entry(entry.key(), Trees.tagged(entry.value(), Trees.HIDDEN))
                        : entry);
        return new MapNode(declaration.span(), null, entries);
    }

    private void add(String section, String name, @Nullable Node before, @Nullable Node after, @Nullable String note) {
        Node shown = after != null ? after : before;
        List<PropertyChange> properties = ValueDiff.between(before, after);
        if (shown == null || properties.isEmpty()) {
            return;
        }
        Change.Action action =
                before == null ? Change.Action.ADDED : after == null ? Change.Action.REMOVED : Change.Action.CHANGED;
        sections.add(new Change(
                section,
                name,
                "",
                action,
                action == Change.Action.CHANGED ? withoutRepeatedValue(properties) : List.of(),
                List.of(),
                false,
                note,
                shown.span()));
    }

    /** A parameter's value says nothing new where it only follows the default. */
    private static List<PropertyChange> withoutRepeatedValue(List<PropertyChange> properties) {
        Set<String> defaults = new HashSet<>();
        for (PropertyChange change : properties) {
            if (!change.path().isEmpty() && change.path().get(0).equalsIgnoreCase("default")) {
                defaults.add(change.shownText());
            }
        }
        return properties.stream()
                .filter(change -> change.path().isEmpty()
                        || !change.path().get(0).equals("value")
                        || !defaults.contains(change.shownText()))
                .toList();
    }
}
