package dev.stackc.deploy.session;

import dev.stackc.check.Kind;
import dev.stackc.check.suite.Platforms;
import dev.stackc.deploy.Effect;
import dev.stackc.deploy.Json;
import dev.stackc.deploy.LiveStack;
import dev.stackc.deploy.Proposal;
import dev.stackc.deploy.Snapshot;
import dev.stackc.document.JsonWriter;
import dev.stackc.document.MapNode;
import dev.stackc.document.Node;
import dev.stackc.document.Nodes;
import dev.stackc.review.diff.Change;
import dev.stackc.review.diff.PropertyChange;
import dev.stackc.review.diff.StackDiff;
import dev.stackc.source.MappedText;
import dev.stackc.source.Provenance;
import dev.stackc.source.SourceFile;
import dev.stackc.source.Span;
import dev.stackc.stack.Platform;
import dev.stackc.stack.StackInputs;
import dev.stackc.stack.StackSettings;
import dev.stackc.stack.TypeFacts;
import dev.stackc.value.Dict;
import dev.stackc.value.Str;
import dev.stackc.value.Value;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Compares a live stack with ours. Each secret of either side is first swapped for a numbered token, so the comparison
 * never sees one, and a change that would show a token is then shown only as changed.
 */
final class MaskedDiff {
    private static final String TOKEN = "stackc-secret-";
    private static final Pattern RESOURCE_TYPE = Pattern.compile("(OS|AWS)::\\w+::\\w+");

    private final Kind kind;
    private final Redaction redaction;
    private final Set<String> secrets = new HashSet<>();
    private final Map<String, Value> tokens = new HashMap<>();

    MaskedDiff(Kind kind, Redaction redaction) {
        this.kind = kind;
        this.redaction = redaction;
    }

    StackDiff deletion(LiveStack live, Snapshot before) {
        addLiveSecrets(live, before, Set.of());
        return StackDiff.between(files(masked(before), name -> null), null);
    }

    /** A null live stack is one to be created. */
    StackDiff deployment(@Nullable LiveStack live, Proposal proposal, Candidate candidate) {
        candidate.secrets.values().forEach(value -> secrets.add(value.repr()));
        if (live != null) {
            addLiveSecrets(live, proposal.before(), candidate.secrets.keySet());
        }
        Snapshot before = masked(proposal.before());
        Snapshot after = masked(candidate.snapshot);
        StackDiff diff = StackDiff.between(
                live == null ? null : files(before, name -> null), files(after, candidate.payload::written));
        diff = diff.withChanges(diff.changes().stream()
                .filter(change -> !change.section().equals(Change.ENVIRONMENTS))
                .toList());
        Span top = Objects.requireNonNull(candidate.payload.written("")).span();
        for (Effect effect : proposal.effects()) {
            Span place = candidate.payload.locate(List.of(effect.resource().split("/", -1)));
            diff = withEffect(diff, effect, place == null ? top : place);
        }
        if (live != null) {
            Set<String> hidden = new HashSet<>(before.hidden());
            hidden.addAll(after.hidden());
            for (Value section : after.settings().iterate()) {
                diff = withSettings(diff, section.str(), before, after, hidden, top);
            }
        }
        return diff.masked((change, property) -> property.shownText().contains(TOKEN));
    }

    private void addLiveSecrets(LiveStack live, Snapshot before, Set<String> ourPaths) {
        SecretPlaces places = SecretPlaces.in(live);
        Leaves.visit(before.tree(), (path, value) -> {
            if (ourPaths.contains(path) || places.contains(path)) {
                secrets.add(value.repr());
                if (value instanceof Str && !isStructural(value, before)) {
                    redaction.addWhole(value.str());
                }
            }
        });
    }

    /** What the comparison needs to find its way, and what is no secret even in a template that is one as a whole. */
    static boolean isStructural(Value value, Snapshot snapshot) {
        return RESOURCE_TYPE.matcher(value.str()).matches() || snapshot.files().containsKey(value);
    }

    private Snapshot masked(Snapshot snapshot) {
        UnaryOperator<Value> scalars =
                value -> (secrets.contains(value.repr()) || redaction.finds(value)) && !isStructural(value, snapshot)
                        ? token(value)
                        : value;
        // The outermost keys are the formats' own.
        UnaryOperator<Value> inside = part -> {
            Dict copy = new Dict();
            Json.dict(part)
                    .entries()
                    .forEach(entry -> copy.put(entry.getKey(), Leaves.map(entry.getValue(), this::maskedKey, scalars)));
            return copy;
        };
        return new Snapshot(
                inside.apply(snapshot.template()),
                Json.dict(inside.apply(snapshot.files())),
                Json.dict(inside.apply(snapshot.settings())),
                snapshot.hidden());
    }

    /** A key that merely equals a secret stays: templates use words such as "password" and "admin" for their own ends. */
    private Value maskedKey(Value key) {
        return redaction.finds(key) && !key.str().matches("[a-z_]{1,16}") ? token(key) : key;
    }

    private Value token(Value secret) {
        Value fresh = Str.of(TOKEN + (tokens.size() + 1));
        return tokens.computeIfAbsent(secret.repr(), key -> fresh);
    }

    private StackInputs files(Snapshot snapshot, Function<String, @Nullable Node> written) {
        Map<String, SourceFile> files = new HashMap<>();
        for (Map.Entry<Value, Value> file : snapshot.files().entries()) {
            String name = file.getKey().str();
            files.put(
                    name,
                    file.getValue() instanceof Dict template
                            ? asFile(name, template, written.apply(name))
                            : SourceFile.of(name, file.getValue().str()));
        }

        SourceFile main = asFile("live stack", Json.dict(snapshot.template()), written.apply(""));
        Platform platform = Objects.requireNonNull(Platforms.of(kind));
        Dict environment = new Dict();
        List.of(Snapshot.PARAMETER_DEFAULTS, "resource_registry")
                .forEach(section -> environment.put(section, Json.dict(snapshot.settings(), section)));
        return StackInputs.of(platform, main, (from, name) -> files.get(name))
                .withEnvironments(
                        kind == Kind.HEAT
                                ? List.of(SourceFile.of("environment", JsonWriter.pretty(environment)))
                                : List.of())
                .deployedWith(
                        Nodes.mapping(Json.dict(snapshot.settings(), Snapshot.PARAMETERS), main.firstLine())
                                .entries(),
                        StackSettings.NONE);
    }

    /** A template as JSON whose sections and their entries still map to where they were written. */
    private static SourceFile asFile(String name, Dict template, @Nullable Node written) {
        if (written == null) {
            return SourceFile.of(name, JsonWriter.pretty(template));
        }
        MappedText text = new MappedText();
        append(template, written, written.span(), 2, text);
        return text.toFile(written.span().file().name());
    }

    private static void append(Value value, Node written, Span place, int levels, MappedText text) {
        Provenance from = Provenance.madeBy(place);
        if (levels == 0 || !(value instanceof Dict dict) || !(written instanceof MapNode mapping) || !dict.truthy()) {
            text.append(JsonWriter.pretty(value), from);
            return;
        }
        String separator = "{";
        for (Map.Entry<Value, Value> entry : dict.entries()) {
            MapNode.Entry twin = mapping.entry(entry.getKey().str());
            Span key = twin == null ? place : twin.key().span();
            text.append(separator + JsonWriter.compact(entry.getKey()) + ":", Provenance.madeBy(key));
            append(entry.getValue(), twin == null ? written : twin.value(), key, levels - 1, text);
            separator = ",";
        }
        text.append("}", from);
    }

    private StackDiff withEffect(StackDiff diff, Effect effect, Span place) {
        String name = redaction.apply(effect.resource());
        if (effect.action() == Effect.Action.REPLACE || effect.action() == Effect.Action.MAY_REPLACE) {
            return diff.withReplacement(
                    name,
                    effect.type(),
                    Stream.ofNullable(Objects.requireNonNull(Platforms.of(kind))
                                    .types()
                                    .holds(effect.type()))
                            .toList(),
                    effect.action() == Effect.Action.REPLACE,
                    place);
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
        boolean destroys = action == Change.Action.REMOVED;
        return diff.with(new Change(
                Change.RESOURCES,
                name,
                effect.type(),
                action,
                List.of(),
                List.of(),
                destroys,
                "the cloud reports it",
                place));
    }

    /** Adds the changes of a section that no template shows. The comparison has those of the parameters already. */
    private static StackDiff withSettings(
            StackDiff diff, String section, Snapshot before, Snapshot after, Set<String> hidden, Span place) {
        Dict old = Json.dict(before.settings(), section);
        Dict changed = Json.dict(after.settings(), section);
        Set<Value> keys = new LinkedHashSet<>(changed.iterate());
        keys.addAll(old.iterate());
        List<PropertyChange> properties = new ArrayList<>();
        for (Value key : section.equals(Snapshot.PARAMETERS) ? Set.<Value>of() : keys) {
            Value from = old.get(key);
            Value to = changed.get(key);
            boolean masked = section.equals(Snapshot.PARAMETER_DEFAULTS) && hidden.contains(key.str());
            if (from == null || to == null || !Json.same(from, to)) {
                properties.add(new PropertyChange(
                        List.of(key.str()),
                        masked ? null : from,
                        masked ? null : to,
                        null,
                        null,
                        TypeFacts.Effect.IN_PLACE,
                        masked,
                        true,
                        place));
            }
        }
        return properties.isEmpty()
                ? diff
                : diff.with(
                        new Change(section, "", "", Change.Action.CHANGED, properties, List.of(), false, null, place));
    }
}
