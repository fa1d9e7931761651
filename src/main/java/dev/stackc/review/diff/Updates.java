package dev.stackc.review.diff;

import dev.stackc.source.Budget;
import dev.stackc.source.SourceFile;
import dev.stackc.source.Span;
import dev.stackc.stack.Platform;
import dev.stackc.stack.Resource;
import dev.stackc.stack.Term;
import dev.stackc.stack.TypeFacts;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** What an update does to each resource that both stacks have. One's fate may hang on another's, so each is worked out on demand. */
final class Updates implements TermComparison.Resources {
    private static final Update NONE = new Update(List.of(), TypeFacts.Effect.IN_PLACE);

    final TypeFacts types;
    final TermComparison comparison;
    private final Platform platform;
    private final Map<String, Resource> earlier;
    private final HiddenValues hidden;
    private final Set<SourceFile> shownFiles;
    private final Budget budget;
    private final Map<String, Update> updates = new HashMap<>();

    /** The changed values of a resource, and the worst that they do to it. */
    record Update(List<PropertyChange> properties, TypeFacts.Effect effect) {}

    Updates(
            Platform platform,
            Map<String, Resource> earlier,
            HiddenValues hidden,
            Set<SourceFile> shownFiles,
            Budget budget) {
        this.budget = budget;
        this.platform = platform;
        this.types = platform.types();
        this.comparison = new TermComparison(types::isSame, this);
        this.earlier = earlier;
        this.hidden = hidden;
        this.shownFiles = shownFiles;
    }

    Update of(Resource before, Resource after) {
        // Entered first as unchanged, which ends a cycle.
        if (updates.putIfAbsent(after.address(), NONE) == null) {
            updates.put(after.address(), compare(before, after));
        }
        return updates.getOrDefault(after.address(), NONE);
    }

    private Update compare(Resource before, Resource after) {
        ValueDiff values = new ValueDiff(comparison, platform, hidden, shownFiles, budget);
        boolean sameType = before.type().equals(after.type());
        boolean staysNested = before.role() == Resource.Role.NESTED_STACK && after.role() == Resource.Role.NESTED_STACK;
        TypeFacts.Effect worst = types.isAlwaysReplaced(after) ? TypeFacts.Effect.REPLACES : TypeFacts.Effect.IN_PLACE;
        List<PropertyChange> changes = new ArrayList<>();
        for (PropertyChange change :
                values.between(definition(before, sameType, staysNested), definition(after, sameType, staysNested))) {
            List<String> path = change.path();
            TypeFacts.Effect effect = TypeFacts.Effect.IN_PLACE;
            if (path.get(0).equals(platform.key("type")) && !staysNested) {
                effect = TypeFacts.Effect.REPLACES;
            } else if (path.get(0).equals("external_id")) {
                effect = change.before() != null && change.after() != null ? TypeFacts.Effect.REFUSED : effect;
            } else if (path.get(0).equals(platform.key("properties")) && sameType) {
                effect = types.effect(before, after, path.subList(1, path.size()));
            }
            changes.add(change.with(effect));
            worst = Collections.max(
                    List.of(worst, changes.get(changes.size() - 1).effect()));
        }
        return new Update(changes, worst);
    }

    /** All of a resource that the cloud acts on. Two types' defaults say nothing about each other. */
    private Term definition(Resource resource, boolean withDefaults, boolean nested) {
        Span span = resource.span();
        Map<String, Term.Field> fields = new LinkedHashMap<>();
        fields.put(platform.key("type"), new Term.Field(span, Term.of(resource.type(), span)));
        fields.put(
                platform.key("properties"),
                new Term.Field(span, withDefaults && !nested ? types.withDefaults(resource) : resource.properties()));
        fields.putAll(resource.settings().fields());
        List<Term> awaited = resource.dependencies().entrySet().stream()
                .filter(each -> !each.getValue().usesValue())
                .sorted(Comparator.comparing(each -> each.getKey().name()))
                .<Term>map(each -> Term.of(each.getKey().name(), each.getValue().place()))
                .toList();
        fields.put(platform.key("depends_on"), new Term.Field(span, new Term.Items(span, awaited)));
        return new Term.Fields(span, fields);
    }

    @Override
    public Likeness keeps(Resource after, @Nullable String attribute) {
        Resource before = earlier.get(after.address());
        if (before == null) {
            return (after.presence().mayBeCreated() ? Likeness.DIFFERENT : Likeness.SAME).following(after);
        }
        String mirrored = attribute == null ? null : types.mirrored(after, attribute);
        if (attribute != null && mirrored != null && types.mirrored(before, attribute) != null) {
            boolean changes = of(before, after).properties().stream()
                    .anyMatch(change ->
                            change.path().size() > 1 && change.path().get(1).equals(mirrored));
            return changes
                    ? comparison
                            .compare(
                                    types.withDefaults(before).get(mirrored),
                                    types.withDefaults(after).get(mirrored))
                            .following(after)
                    : Likeness.SAME;
        }
        Update update = of(before, after);
        Likeness kept = switch (update.effect()) {
            case REPLACES ->
                attribute == null || types.identifies(after, attribute) ? Likeness.DIFFERENT : Likeness.UNKNOWN;
            case MAY_REPLACE -> Likeness.UNKNOWN;
            default ->
                attribute == null || update.properties().isEmpty()
                        ? Likeness.SAME
                        : new Likeness(
                                types.follows(after, attribute, changed(update)).not(), null);
        };
        return kept.following(after);
    }

    private static Set<String> changed(Update update) {
        return update.properties().stream()
                .filter(change -> change.path().size() > 1)
                .map(change -> change.path().get(1))
                .collect(Collectors.toSet());
    }
}
