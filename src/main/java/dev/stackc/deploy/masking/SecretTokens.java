package dev.stackc.deploy.masking;

import dev.stackc.compiler.Redactor;
import dev.stackc.deploy.Json;
import dev.stackc.deploy.LiveStack;
import dev.stackc.deploy.Snapshot;
import dev.stackc.source.Placeholder;
import dev.stackc.stack.Term;
import dev.stackc.stack.TypeFacts;
import dev.stackc.value.Dict;
import dev.stackc.value.Sequence;
import dev.stackc.value.Str;
import dev.stackc.value.Value;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;

/** Swaps each secret of a snapshot for a numbered stand-in, so that whatever reads the result never sees one. */
public final class SecretTokens {
    private static final String TOKEN = Placeholder.STAND_IN + "-masked-";
    private static final Pattern RESOURCE_TYPE = Pattern.compile("(OS|AWS)::\\w+::\\w+");

    private final Redactor redactor;
    private final Set<String> secrets = new HashSet<>();
    private final Set<String> keys = new HashSet<>();
    private final Map<String, Value> tokens = new HashMap<>();

    /** It masks what the redactor knows too, and tells it of each secret that it is given. */
    public SecretTokens(Redactor redactor) {
        this.redactor = redactor;
    }

    /** Adds what our own secrets went into. */
    public SecretTokens add(SecretTraces traces, Snapshot snapshot) {
        traces.keys().stream()
                .filter(key -> !isStructural(Str.of(key), snapshot))
                .forEach(this::addKey);
        for (String piece : traces.printed()) {
            if (!isStructural(Str.of(piece), snapshot)) {
                redactor.addSecret(piece);
            }
        }
        return add(traces.values().values(), snapshot);
    }

    private void addKey(String key) {
        keys.add(key);
        redactor.addWhole(key);
    }

    /** Where a mapping of ours has a secret key, one that only the live stack has there may be its earlier form. */
    void addEarlierKeys(Value live, Value ours) {
        if (live instanceof Dict held && ours instanceof Dict own) {
            boolean anySecret = own.iterate().stream().anyMatch(this::isSecretKey);
            for (Map.Entry<Value, Value> entry : held.entries()) {
                Value twin = own.get(entry.getKey());
                if (twin != null) {
                    addEarlierKeys(entry.getValue(), twin);
                } else if (anySecret) {
                    addKey(entry.getKey().str());
                }
            }
        } else if (live instanceof Sequence held && ours instanceof Sequence own) {
            for (int i = 0; i < Math.min(held.size(), own.size()); i++) {
                addEarlierKeys(held.get(i), own.get(i));
            }
        }
    }

    private SecretTokens add(Collection<Value> values, Snapshot snapshot) {
        for (Value value : values) {
            secrets.add(value.repr());
            if (value instanceof Str && !isStructural(value, snapshot)) {
                redactor.addWhole(value.str());
            }
        }
        return this;
    }

    /** Adds what a live stack holds where its tags say that it has secrets, and at the paths where we have. */
    public SecretTokens addLive(LiveStack live, Snapshot held, Set<String> ourPaths) {
        SecretPlaces places = SecretPlaces.in(live);
        Map<String, Value> leaves = Leaves.byPath(held.tree());
        leaves.keySet().removeIf(path -> !ourPaths.contains(path) && !places.contains(path));
        return add(leaves.values(), held);
    }

    /** What a comparison needs to find its way, and what is no secret even in a template that is one as a whole. */
    private static boolean isStructural(Value value, Snapshot snapshot) {
        return RESOURCE_TYPE.matcher(value.str()).matches() || snapshot.files().containsKey(value);
    }

    public Snapshot masked(Snapshot snapshot) {
        UnaryOperator<Value> scalars =
                value -> (secrets.contains(value.repr()) || redactor.finds(value)) && !isStructural(value, snapshot)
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
    private boolean isSecretKey(Value key) {
        return keys.contains(key.str()) || (redactor.finds(key) && !key.str().matches("[a-z_]{1,16}"));
    }

    private Value maskedKey(Value key) {
        return isSecretKey(key) ? token(key) : key;
    }

    private Value token(Value secret) {
        Value fresh = Str.of(TOKEN + (tokens.size() + 1));
        return tokens.computeIfAbsent(secret.repr(), key -> fresh);
    }

    static boolean isIn(String text) {
        return text.contains(TOKEN);
    }

    /** Whether a value of a masked stack is made from a secret or a hidden parameter, or repeats a property that is. */
    public static boolean reaches(Term term, TypeFacts types) {
        if (term instanceof Term.Unknown call
                && call.function().equals(Term.ATTRIBUTE)
                && call.arguments().size() > 1
                && call.arguments().get(0) instanceof Term.Reference owner) {
            String name = String.valueOf(call.arguments().get(1).text());
            Term property = owner.target()
                    .properties()
                    .get(Objects.requireNonNullElse(types.mirrored(owner.target(), name), name));
            if (property != null && reaches(property, types)) {
                return true;
            }
        }
        return (term instanceof Term.Scalar scalar
                        && (scalar.hidden() || isIn(scalar.value().str())))
                || term.parts().stream().anyMatch(part -> reaches(part, types));
    }
}
