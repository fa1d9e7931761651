package dev.stackc.deploy.masking;

import dev.stackc.compiler.Redactor;
import dev.stackc.deploy.Addresses;
import dev.stackc.deploy.Drift;
import dev.stackc.deploy.Effect;
import dev.stackc.deploy.Json;
import dev.stackc.deploy.LiveStack;
import dev.stackc.deploy.Payload;
import dev.stackc.deploy.Proposal;
import dev.stackc.deploy.Snapshot;
import dev.stackc.review.diff.Change;
import dev.stackc.review.diff.PropertyChange;
import dev.stackc.review.diff.StackDiff;
import dev.stackc.source.Span;
import dev.stackc.stack.Platform;
import dev.stackc.stack.ResolvedStack;
import dev.stackc.stack.Resource;
import dev.stackc.stack.StackInputs;
import dev.stackc.stack.StackSettings;
import dev.stackc.stack.Term;
import dev.stackc.stack.TypeFacts;
import dev.stackc.value.Dict;
import dev.stackc.value.Value;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Compares a live stack with ours on the resolved model, and adds what only the cloud can tell. Both sides are masked first,
 * and a change that would show a masked value is shown only as changed.
 *
 * @param place the name, account and region of both sides
 */
public record MaskedDiff(Platform platform, StackSettings place, Redactor redactor) {
    public StackDiff deletion(LiveStack live, Snapshot held) {
        return StackDiff.between(resolvable(live, held), null);
    }

    /** A live stack with stand-ins for its secrets. */
    public StackInputs resolvable(LiveStack live, Snapshot held) {
        return new SecretTokens(redactor)
                .addLive(live, held, Set.of())
                .masked(held)
                .inputs(platform, place, name -> null);
    }

    /**
     * What a proposal changes.
     *
     * @param live null for a stack that is to be created
     */
    public StackDiff deployment(@Nullable LiveStack live, Proposal proposal, Payload payload, SecretTraces secrets) {
        Snapshot ours = payload.snapshot();
        SecretTokens tokens = new SecretTokens(redactor).add(secrets, ours);
        if (live != null) {
            tokens.addLive(live, proposal.before(), secrets.values().keySet());
            tokens.addEarlierKeys(proposal.before().tree(), ours.tree());
        }
        Snapshot before = tokens.masked(proposal.before());
        Snapshot after = tokens.masked(ours);
        StackInputs later = after.inputs(platform, place, payload::written);
        StackDiff diff = StackDiff.between(live == null ? null : before.inputs(platform, place, name -> null), later);
        // The merged environment is no file of anybody's, and is shown by its sections.
        diff = diff.withChanges(diff.changes().stream()
                .filter(change -> !change.section().equals(Change.ENVIRONMENTS))
                .toList());
        Span top = Objects.requireNonNull(payload.written("")).span();
        Addresses addresses = new Addresses(later.resolve());
        for (Effect effect : proposal.effects()) {
            diff = withEffect(
                    diff, effect, Objects.requireNonNullElse(addresses.place(Addresses.split(effect.resource())), top));
        }
        for (Value section : live == null ? List.<Value>of() : after.settings().iterate()) {
            diff = withSettings(diff, section.str(), before, after, top);
        }
        return diff.masked((change, property) -> SecretTokens.isIn(property.shownText()));
    }

    private StackDiff withEffect(StackDiff diff, Effect effect, Span span) {
        String name = redactor.apply(effect.resource());
        List<String> holds = effect.retained()
                ? List.of()
                : Stream.ofNullable(platform.types().holds(effect.type())).toList();
        if (effect.action() == Effect.Action.REPLACE || effect.action() == Effect.Action.MAY_REPLACE) {
            return diff.withReplacement(name, effect.type(), holds, effect.action() == Effect.Action.REPLACE, span);
        }
        if (diff.changes().stream()
                .anyMatch(change -> change.isResource() && change.name().equals(name))) {
            return diff;
        }
        Change.Action action = switch (effect.action()) {
            case ADD -> Change.Action.ADDED;
            case DELETE -> Change.Action.REMOVED;
            default -> Change.Action.CHANGED;
        };
        return diff.with(new Change(
                Change.RESOURCES,
                name,
                effect.type(),
                action,
                List.of(),
                holds,
                action == Change.Action.REMOVED,
                "the cloud reports it",
                span));
    }

    /** Adds the changes of a section that no template shows. The comparison has those of the parameters already. */
    private static StackDiff withSettings(StackDiff diff, String section, Snapshot before, Snapshot after, Span span) {
        Dict old = Json.dict(before.settings(), section);
        Dict changed = Json.dict(after.settings(), section);
        Set<Value> keys = new LinkedHashSet<>(changed.iterate());
        keys.addAll(old.iterate());
        List<PropertyChange> properties = new ArrayList<>();
        for (Value key : section.equals(Snapshot.PARAMETERS) ? Set.<Value>of() : keys) {
            Value from = old.get(key);
            Value to = changed.get(key);
            boolean hidden =
                    before.hidden().contains(key.str()) || after.hidden().contains(key.str());
            if (from == null || to == null || !Json.same(from, to)) {
                properties.add(property(
                        List.of(key.str()), from, to, section.equals(Snapshot.PARAMETER_DEFAULTS) && hidden, span));
            }
        }
        return properties.isEmpty()
                ? diff
                : diff.with(Change.ofEntry(section, "", Change.Action.CHANGED, properties, null, span));
    }

    /**
     * Drift as the changes from what the stack was given to what is there.
     *
     * @param held as {@link #resolvable} gives it
     * @param ours the project's stack, for the lines of its templates; null where it does not render here
     */
    public StackDiff drift(Drift drift, ResolvedStack held, @Nullable ResolvedStack ours) {
        List<Change> changes = new ArrayList<>();
        for (Drift.Drifted drifted : drift.resources()) {
            Resource given = new Addresses(held).at(drifted.address());
            Resource written = ours == null ? null : new Addresses(ours).at(drifted.address());
            Span span = written == null ? held.file().firstLine() : written.span();
            List<PropertyChange> properties = new ArrayList<>();
            for (Drift.Difference difference : drifted.differences()) {
                Term term = given == null
                        ? null
                        : given.properties().get(difference.path().get(0));
                Term.Field field = written == null
                        ? null
                        : written.properties().fields().get(difference.path().get(0));
                boolean secret = (term != null && SecretTokens.reaches(term, platform.types()))
                        || Stream.of(difference.written(), difference.actual())
                                .anyMatch(value -> value != null && redactor.finds(value));
                span = field != null && drifted.differences().size() == 1 ? field.key() : span;
                List<String> path = new ArrayList<>(List.of(platform.key("properties")));
                path.addAll(difference.path());
                properties.add(property(
                        path, difference.written(), difference.actual(), secret, field == null ? span : field.key()));
            }
            changes.add(new Change(
                    Change.RESOURCES,
                    redactor.apply(drifted.address()),
                    drifted.type(),
                    drifted.deleted() ? Change.Action.REMOVED : Change.Action.CHANGED,
                    properties,
                    List.of(),
                    false,
                    written == null ? null : "written at " + span.location(),
                    span));
        }
        return new StackDiff(changes, List.of(), Set.of());
    }

    private static PropertyChange property(
            List<String> path, @Nullable Value from, @Nullable Value to, boolean masked, Span span) {
        return new PropertyChange(
                path,
                masked ? null : from,
                masked ? null : to,
                null,
                null,
                TypeFacts.Effect.IN_PLACE,
                masked,
                true,
                span);
    }
}
