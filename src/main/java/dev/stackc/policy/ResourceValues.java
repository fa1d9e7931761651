package dev.stackc.policy;

import dev.stackc.source.Placeholder;
import dev.stackc.source.Span;
import dev.stackc.source.Wording;
import dev.stackc.stack.Resource;
import dev.stackc.stack.Term;
import dev.stackc.template.jinja.Undecidable;
import dev.stackc.value.Bool;
import dev.stackc.value.Deferred;
import dev.stackc.value.Dict;
import dev.stackc.value.ListValue;
import dev.stackc.value.Str;
import dev.stackc.value.Value;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Turns resources into the values that expressions read, each part when it is read, and remembers what that was. */
final class ResourceValues {
    private final StackView stack;
    private final boolean forMessage;
    private final List<Property> read = new ArrayList<>();
    private final IdentityHashMap<Value, Property> containers = new IdentityHashMap<>();
    private boolean readSensitive;
    private boolean putWords;
    private @Nullable String doubt;

    /**
     * A part of a resource's properties or settings.
     *
     * @param parent null for the properties as a whole
     * @param name null for an item of a list
     * @param place where it is written, or what is written around it if it is a default
     * @param given null for a default
     * @param draft whether an id, an attribute or a gap reads as a placeholder
     */
    record Property(
            @Nullable Property parent,
            @Nullable String name,
            Span place,
            Term value,
            @Nullable Term given,
            boolean draft) {
        Property field(String key, Term inner) {
            Term.Field written = given == null ? null : given.fields().get(key);
            return written == null
                    ? new Property(this, key, place, inner, null, draft)
                    : new Property(this, key, written.key(), inner, written.value(), draft);
        }

        Property item(int index) {
            Term written = given != null && index < given.items().size()
                    ? given.items().get(index)
                    : null;
            return new Property(
                    this,
                    null,
                    written == null ? place : written.span(),
                    value.items().get(index),
                    written,
                    draft);
        }

        /** The keys that lead to it, as far as the first list. */
        List<Property> path() {
            List<Property> path = new ArrayList<>();
            for (Property step = this; step.parent != null; step = step.parent) {
                if (step.name == null) {
                    path.clear();
                } else {
                    path.add(0, step);
                }
            }
            return path;
        }

        String label() {
            return name != null
                    ? Wording.quote(name)
                    : parent == null ? "its definition" : "an item of " + parent.label();
        }
    }

    /** In a message, what is hidden or unknown is a word that says so. */
    ResourceValues(StackView stack, boolean forMessage) {
        this.stack = stack;
        this.forMessage = forMessage;
    }

    Dict of(Resource resource) {
        Dict fields = Dict.of("address", Str.of(resource.address()))
                .with("name", Str.of(resource.name()))
                .with("type", Str.of(resource.type()))
                .with("platform", Str.of(stack.platform().label()));
        fields.put(
                "properties",
                new Deferred(() -> whole(resource, stack.properties(resource), resource.properties(), false)));
        fields.put(
                "draft", new Deferred(() -> whole(resource, stack.properties(resource), resource.properties(), true)));
        fields.put("settings", new Deferred(() -> whole(resource, resource.settings(), resource.settings(), false)));
        fields.put(
                "secrets",
                new Deferred(() -> secrets(new Property(
                        null, null, resource.span(), resource.properties(), resource.properties(), false))));
        fields.put(
                "depends_on",
                new Deferred(() -> ListValue.ofStrings(resource.dependencies().keySet().stream()
                        .map(Resource::address)
                        .toList())));
        return fields;
    }

    /** The value of {@code resources}. */
    Value all() {
        doubt = forMessage || doubt != null ? doubt : stack.doubt();
        if (doubt != null) {
            throw new Undecidable(doubt, Undecidable.Certainty.NOTHING);
        }
        return new ListValue(stack.resources().stream()
                .map(each -> new Deferred(() -> of(each)))
                .toList());
    }

    private Value whole(Resource resource, Term value, Term given, boolean draft) {
        return value.isNull() ? new Dict() : value(new Property(null, null, resource.span(), value, given, draft));
    }

    /** The keys that lead to a secret, and {@code true} where they end. */
    private Value secrets(Property property) {
        read.add(property);
        Dict secrets = new Dict();
        property.value().fields().forEach((name, field) -> {
            if (stack.holdsSecret(field.value())) {
                secrets.put(name, new Deferred(() -> secrets(property.field(name, field.value()))));
            }
        });
        return secrets.size() > 0 || property.parent() == null ? secrets : Bool.TRUE;
    }

    Value value(Property property) {
        read.add(property);
        Term term = property.value();
        if (term instanceof Term.Unknown encoded && encoded.function().equals("Fn::Base64")) {
            term = encoded.arguments().get(0);
        }
        if (term instanceof Term.Fields) {
            Dict dict = new Dict();
            term.fields()
                    .forEach((name, field) ->
                            dict.put(name, new Deferred(() -> value(property.field(name, field.value())))));
            containers.put(dict, property);
            return dict;
        }
        if (property.value() instanceof Term.Items) {
            ListValue list = new ListValue();
            for (int i = 0; i < term.items().size(); i++) {
                int index = i;
                list.add(new Deferred(() -> value(property.item(index))));
            }
            containers.put(list, property);
            return list;
        }
        return leaf(property, term);
    }

    private Value leaf(Property property, Term term) {
        Value known = term.known();
        readSensitive |= term.isSensitive();
        if (forMessage && (known == null || term.isSensitive())) {
            putWords = true;
            return Str.of(term.isSensitive() ? "***" : "(unknown)");
        }
        if (known != null) {
            return known;
        }
        String function = term instanceof Term.Unknown unknown ? unknown.function() : "";
        if (property.draft() && term instanceof Term.Scalar partly) {
            return partly.value();
        }
        if (property.draft() && (term instanceof Term.Reference || function.equals(Term.ATTRIBUTE))) {
            return Str.of(Placeholder.UNKNOWN);
        }
        throw new Undecidable(property.label() + " is not known before the stack is deployed", certainty(term));
    }

    private static Undecidable.Certainty certainty(Term term) {
        if (term instanceof Term.Reference) {
            return Undecidable.Certainty.TRUTHY;
        }
        return mayBeLeftOut(term) ? Undecidable.Certainty.NOTHING : Undecidable.Certainty.PRESENT;
    }

    private static boolean mayBeLeftOut(Term term) {
        return term.isNull()
                || (term instanceof Term.Unknown choice
                        && choice.function().equals(Term.CHOICE)
                        && (choice.arguments().size() < 3
                                || choice.parts().stream().anyMatch(ResourceValues::mayBeLeftOut)));
    }

    /** The part that a list or a mapping stands for; null for one that an expression made. */
    @Nullable
    Property source(Value container) {
        return containers.get(container);
    }

    /** The innermost property that holds all that was read; null where several were, or none. */
    @Nullable
    Property sole() {
        List<List<Property>> paths = read.stream().map(Property::path).toList();
        Property sole = null;
        for (int depth = 0; ; depth++) {
            Map<String, Property> steps = new HashMap<>();
            for (List<Property> path : paths) {
                if (depth < path.size()) {
                    steps.put(String.valueOf(path.get(depth).name()), path.get(depth));
                }
            }
            if (steps.size() != 1) {
                return sole;
            }
            sole = steps.values().iterator().next();
        }
    }

    /** Whether a word stood for a value, which a message cannot reckon with. */
    boolean hasPutWords() {
        return putWords;
    }

    boolean hasReadSensitive() {
        return readSensitive;
    }
}
