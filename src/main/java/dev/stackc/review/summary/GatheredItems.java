package dev.stackc.review.summary;

import dev.stackc.review.access.WiderAccess;
import dev.stackc.review.cause.Cause;
import dev.stackc.review.diff.Change;
import dev.stackc.review.diff.StackDiff;
import dev.stackc.source.Span;
import dev.stackc.source.Wording;
import dev.stackc.value.Value;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The changes of all targets, those that are the same made one. */
final class GatheredItems {
    private static final int EXCERPT_WIDTH = 160;
    private static final int MOST_CAUSES = 5;

    private final Map<List<Object>, Gathered> items = new LinkedHashMap<>();

    /** An item whose texts are not yet safe, since a later target may hide a value in them. */
    private record Gathered(
            int id,
            Change.Action action,
            @Nullable Change change,
            String hunks,
            List<String> ports,
            List<String> permissions,
            Set<Cause> causes,
            Map<String, List<String>> names) {}

    /** Finds a change's causes, given those that it has in other places. */
    interface Tracing extends Function<Collection<Cause>, List<Cause>> {}

    /**
     * Gives the id of the change's item. A resource of a nested template is the same change wherever that is nested, so the
     * address of its stack is left out of the comparison.
     */
    int add(String target, Change change, WiderAccess access, Tracing tracing) {
        String name = change.isResource()
                ? change.name()
                : change.section() + (change.name().isEmpty() ? "" : "." + change.name());
        List<String> ports = change.isResource() ? access.ports().getOrDefault(name, List.of()) : List.of();
        List<String> permissions = change.isResource() ? access.permissions().getOrDefault(name, List.of()) : List.of();
        boolean member = name.matches(".*/\\d+");
        String stack = change.isResource() ? name.substring(0, name.lastIndexOf('/') + 1) : "";
        String file = change.span().file().name();
        List<String> values = change.properties().stream()
                .map(each -> List.of(
                                each.path(),
                                each.effect(),
                                each.masked(),
                                each.certain(),
                                String.valueOf(each.follows()),
                                shown(each.before()),
                                shown(each.after()),
                                changedLines(String.valueOf(each.text())))
                        .toString())
                .map(text -> stack.isEmpty() ? text : text.replace(stack, "/"))
                .toList();
        String what = stack.isEmpty()
                ? name
                : member ? stack : file.substring(file.lastIndexOf('/') + 1) + "/" + name.substring(stack.length());
        List<Object> key = List.of(
                what,
                change.type(),
                change.action(),
                String.valueOf(change.note()),
                change.loses(),
                values,
                ports,
                permissions);
        return join(
                key,
                target,
                name,
                tracing,
                id -> new Gathered(
                        id,
                        change.action(),
                        change,
                        "",
                        ports,
                        permissions,
                        new LinkedHashSet<>(),
                        new LinkedHashMap<>()));
    }

    int addFile(String target, String path, Change.Action action, String unified, Tracing tracing) {
        String hunks = unified.replaceFirst("(?md)^--- .*\n\\+\\+\\+ .*\n", "");
        return join(
                List.of(path, action, changedLines(hunks)),
                target,
                path,
                tracing,
                id -> new Gathered(
                        id, action, null, hunks, List.of(), List.of(), new LinkedHashSet<>(), new LinkedHashMap<>()));
    }

    private int join(List<Object> key, String target, String name, Tracing tracing, Function<Integer, Gathered> first) {
        Gathered item = items.computeIfAbsent(key, unknown -> first.apply(items.size() + 1));
        item.names().computeIfAbsent(target, unknown -> new ArrayList<>()).add(name);
        item.causes().addAll(tracing.apply(edited(item.causes())));
        return item.id();
    }

    private static List<Cause> edited(Set<Cause> causes) {
        return causes.stream()
                .filter(cause -> cause.role() != Cause.Role.WRITTEN)
                .toList();
    }

    private static String shown(@Nullable Value value) {
        return value == null ? "" : value.repr();
    }

    /** Two targets change in the same way even where the lines around the change differ. */
    private static List<String> changedLines(String hunks) {
        return hunks.lines()
                .filter(line -> !line.startsWith(" ") && !line.startsWith("@@"))
                .toList();
    }

    /** Resources come first, the gravest changes at the top; then other entries, and then files. */
    List<Review.Item> finish(Withheld withheld, Function<Change, String> describe) {
        List<Review.Item> finished = new ArrayList<>();
        for (Gathered item : items.values()) {
            Change change = item.change() == null
                    ? null
                    : new StackDiff(List.of(item.change()), List.of(), Set.of())
                            .masked((each, property) -> withheld.isIn(property.shownText()))
                            .changes()
                            .get(0);
            Map<String, List<String>> names = new LinkedHashMap<>(item.names());
            names.replaceAll((target, own) -> own.stream().map(withheld::text).toList());
            Collection<Cause> causes = edited(item.causes()).isEmpty() ? item.causes() : edited(item.causes());
            finished.add(new Review.Item(
                    item.id(),
                    item.action(),
                    change,
                    names,
                    withheld.text(change == null ? item.hunks() : describe.apply(change)),
                    item.ports().stream().map(withheld::text).toList(),
                    item.permissions().stream().map(withheld::text).toList(),
                    causes.stream()
                            .map(cause -> citation(cause, withheld))
                            .distinct()
                            .limit(MOST_CAUSES)
                            .toList()));
        }
        finished.sort(Comparator.comparingInt(GatheredItems::rank));
        return finished;
    }

    private static int rank(Review.Item item) {
        Change change = item.change();
        if (change == null || !change.isResource()) {
            return change == null ? 4 : 3;
        }
        return !change.loses().isEmpty() ? 0 : change.destroys() ? 1 : 2;
    }

    private static Review.Citation citation(Cause cause, Withheld withheld) {
        Span line = cause.line();
        String text = Objects.requireNonNullElse(withheld.line(line.file(), line.line()), "")
                .strip();
        return new Review.Citation(cause.role(), line.file().name(), line.line(), Wording.clipped(text, EXCERPT_WIDTH));
    }
}
