package dev.stackc.review.diff;

import dev.stackc.document.MapNode;
import dev.stackc.document.Node;
import dev.stackc.document.Nodes;
import dev.stackc.source.Budget;
import dev.stackc.source.SourceFile;
import dev.stackc.source.Span;
import dev.stackc.stack.Platform;
import dev.stackc.stack.Resource;
import dev.stackc.stack.Term;
import dev.stackc.stack.cloudformation.template.WrittenValues;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The changes in a stack's text and settings that no resource shows. Each is listed once, however often a file is used. */
final class WrittenDiff {
    private final StackFiles before;
    private final StackFiles after;
    private final Platform platform;
    private final HiddenValues hidden;
    private final Set<SourceFile> shownFiles;
    private final ValueDiff values;
    private final Map<SourceFile, NavigableMap<Integer, Change>> reported = new HashMap<>();
    private final Map<SourceFile, NavigableMap<Integer, Resource>> created = new HashMap<>();
    private final List<Change> resources = new ArrayList<>();
    private final List<Change> others = new ArrayList<>();

    WrittenDiff(StackFiles before, StackFiles after, HiddenValues hidden, Set<SourceFile> shownFiles, Budget budget) {
        this.before = before;
        this.after = after;
        this.platform = after.inputs().platform();
        this.hidden = hidden;
        this.shownFiles = shownFiles;
        this.values = new ValueDiff(TermComparison.WRITTEN, platform, hidden, new HashSet<>(), budget);
    }

    List<Change> changesBeside(List<Change> resolved) {
        resolved.forEach(change -> index(reported, change.span(), change));
        after.resolved().all().forEach(resource -> index(created, resource.span(), resource));
        after.templates().forEach((path, file) -> {
            SourceFile old = before.templates().get(path);
            if (old != null && (path.isEmpty() || !old.text().equals(file.text()))) {
                template(before.root(old), after.root(file), path.isEmpty() ? null : "in " + file.name());
            }
        });
        environments();
        after.others().forEach((path, file) -> attached(path, before.others().get(path), file));
        settings();
        return Stream.concat(resources.stream(), others.stream()).toList();
    }

    private static <T> void index(Map<SourceFile, NavigableMap<Integer, T>> index, Span span, T value) {
        index.computeIfAbsent(span.file(), file -> new TreeMap<>()).putIfAbsent(span.start(), value);
    }

    /** The first that a definition gave rise to: the resource itself, a member, or an item of a loop. */
    private static <T> @Nullable T within(
            Map<SourceFile, NavigableMap<Integer, T>> index, MapNode.@Nullable Entry definition) {
        if (definition == null) {
            return null;
        }
        Span span = definition.key().span().to(definition.value().span());
        Map.Entry<Integer, T> first =
                index.getOrDefault(span.file(), Collections.emptyNavigableMap()).ceilingEntry(span.start());
        return first == null || first.getKey() >= span.end() ? null : first.getValue();
    }

    private void template(Node old, Node changed, @Nullable String note) {
        Map<String, MapNode.Entry> first = byName(old);
        Map<String, MapNode.Entry> second = byName(changed);
        for (String key : union(first, second)) {
            Node from = value(first.get(key));
            Node to = value(second.get(key));
            if (!hasEntries(from) || !hasEntries(to)) {
                entry(key, "", data(from), data(to), note);
                continue;
            }
            Map<String, MapNode.Entry> oldEntries = byName(from);
            Map<String, MapNode.Entry> newEntries = byName(to);
            for (String name : union(oldEntries, newEntries)) {
                if (key.equals(platform.key("resources"))) {
                    resource(name, oldEntries.get(name), newEntries.get(name), note);
                } else if (key.equals(platform.key("parameters"))) {
                    parameter(name, value(oldEntries.get(name)), value(newEntries.get(name)), note);
                } else {
                    entry(key, name, data(value(oldEntries.get(name))), data(value(newEntries.get(name))), note);
                }
            }
        }
    }

    private void resource(
            String name, MapNode.@Nullable Entry first, MapNode.@Nullable Entry second, @Nullable String where) {
        List<PropertyChange> properties = values.between(normal(value(first)), normal(value(second)));
        if (properties.isEmpty() || within(reported, first) != null || within(reported, second) != null) {
            return;
        }
        MapNode.Entry entry = Objects.requireNonNull(second != null ? second : first);
        Resource live = within(created, second);
        Change.Action action = live != null ? Change.Action.CHANGED : action(first, second);
        boolean own = live != null && live.span().equals(entry.key().span());
        resources.add(new Change(
                Change.RESOURCES,
                live != null && own ? live.address() : name,
                Objects.requireNonNullElse(WrittenValues.text(entry.value().get(platform.key("type"))), ""),
                action,
                first != null && second != null ? properties : List.of(),
                List.of(),
                false,
                live != null
                        ? "its values stay the same"
                        : Change.NOT_CREATED + (where == null ? ", since its condition is false" : " " + where),
                entry.key().span()));
    }

    /** Dependencies are a set, and having no properties is the same however it is written. */
    private @Nullable Term normal(@Nullable Node resource) {
        if (!(resource instanceof MapNode)) {
            return data(resource);
        }
        Map<String, Term.Field> fields = new LinkedHashMap<>(Term.data(resource).fields());
        fields.values().removeIf(field -> field.value().isNull());
        fields.putIfAbsent(
                platform.key("properties"),
                new Term.Field(resource.span(), new Term.Fields(resource.span(), Map.of())));
        fields.computeIfPresent(platform.key("depends_on"), (key, field) -> {
            Stream<Term> names =
                    field.value() instanceof Term.Items list ? list.items().stream() : Stream.of(field.value());
            return new Term.Field(
                    field.key(),
                    new Term.Items(
                            field.key(),
                            names.sorted(Comparator.comparing(each -> String.valueOf(each.known())))
                                    .toList()));
        });
        return new Term.Fields(resource.span(), fields);
    }

    /** In the top template, with the value that the stack is given where that says more than the default. */
    private void parameter(String name, @Nullable Node old, @Nullable Node changed, @Nullable String note) {
        List<PropertyChange> properties = new ArrayList<>(values.between(data(old), data(changed)));
        List<String> defaults = properties.stream()
                .filter(change -> change.path().contains(platform.key("default")))
                .map(PropertyChange::shownText)
                .toList();
        if (note == null && old != null && changed != null) {
            for (PropertyChange change : values.between(given(before, name), given(after, name))) {
                if (!defaults.contains(change.shownText())) {
                    properties.add(change);
                }
            }
        }
        properties.replaceAll(change -> hidden.isName(name)
                        && change.path().stream().limit(1).anyMatch(List.of("value", platform.key("default"))::contains)
                ? change.mask()
                : change);
        add("parameters", name, data(old), data(changed), properties, note);
    }

    private static Term given(StackFiles stack, String name) {
        Term value = stack.resolved().parameters().get(name);
        Span span = stack.inputs().template().firstLine();
        boolean unset = value == null
                || (value instanceof Term.Unknown open && open.function().matches("get_param|Ref"));
        return new Term.Fields(span, value == null || unset ? Map.of() : Map.of("value", new Term.Field(span, value)));
    }

    /** By their places in the list, since the order decides which one wins. */
    private void environments() {
        List<SourceFile> old = before.inputs().environments();
        List<SourceFile> changed = after.inputs().environments();
        for (int i = 0; i < Math.max(old.size(), changed.size()); i++) {
            Term from = i < old.size() ? Term.data(before.root(old.get(i))) : null;
            Term to = i < changed.size() ? Term.data(after.root(changed.get(i))) : null;
            entry(
                    Change.ENVIRONMENTS,
                    (i < changed.size() ? changed : old).get(i).name(),
                    from,
                    to,
                    null);
        }
    }

    private void attached(String path, @Nullable SourceFile old, SourceFile changed) {
        if (old != null && !shownFiles.contains(changed)) {
            entry(
                    "files",
                    path,
                    Term.of(old.text(), old.firstLine()),
                    Term.of(changed.text(), changed.firstLine()),
                    null);
        }
    }

    private void settings() {
        Span span = after.inputs().template().firstLine();
        Term old = Term.data(Nodes.of(before.inputs().settings().toValue(), span));
        Term changed = Term.data(Nodes.of(after.inputs().settings().toValue(), span));
        boolean moves = Stream.of("name", "cloud", "region", "account")
                .anyMatch(key -> !TermComparison.WRITTEN
                        .compare(old.get(key), changed.get(key))
                        .isSame());
        entry(
                Change.DEPLOY,
                "",
                old,
                changed,
                moves ? "if this names another stack, deploy creates that one and leaves the earlier as it is" : null);
    }

    private void entry(String section, String name, @Nullable Term old, @Nullable Term changed, @Nullable String note) {
        add(section.toLowerCase(Locale.ROOT), name, old, changed, values.between(old, changed), note);
    }

    private void add(
            String section,
            String name,
            @Nullable Term old,
            @Nullable Term changed,
            List<PropertyChange> properties,
            @Nullable String note) {
        if (!properties.isEmpty()) {
            Change.Action action = action(old, changed);
            others.add(Change.ofEntry(
                    section,
                    name,
                    action,
                    action == Change.Action.CHANGED ? properties : List.of(),
                    note,
                    Objects.requireNonNull(changed != null ? changed : old).span()));
        }
    }

    private static Change.Action action(@Nullable Object old, @Nullable Object changed) {
        return old == null ? Change.Action.ADDED : changed == null ? Change.Action.REMOVED : Change.Action.CHANGED;
    }

    private static boolean hasEntries(@Nullable Node section) {
        return section == null || section.isNull() || section instanceof MapNode;
    }

    private static Map<String, MapNode.Entry> byName(@Nullable Node mapping) {
        Map<String, MapNode.Entry> entries = new LinkedHashMap<>();
        WrittenValues.entries(mapping).forEach(entry -> entries.put(entry.name(), entry));
        return entries;
    }

    private static Set<String> union(Map<String, ?> old, Map<String, ?> changed) {
        Set<String> keys = new LinkedHashSet<>(changed.keySet());
        keys.addAll(old.keySet());
        return keys;
    }

    private static @Nullable Node value(MapNode.@Nullable Entry entry) {
        return entry == null ? null : entry.value();
    }

    private static @Nullable Term data(@Nullable Node node) {
        return node == null ? null : Term.data(node);
    }
}
