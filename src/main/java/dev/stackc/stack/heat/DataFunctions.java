package dev.stackc.stack.heat;

import dev.stackc.document.Node;
import dev.stackc.source.Limit;
import dev.stackc.source.Wording;
import dev.stackc.stack.Shape;
import dev.stackc.stack.Term;
import dev.stackc.stack.Truth;
import dev.stackc.value.Str;
import dev.stackc.value.Value;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The functions over lists and mappings, and those of which only the form can be checked. */
final class DataFunctions {
    private DataFunctions() {}

    static Term apply(FunctionCall call) {
        return switch (call.name()) {
            case "map_merge" -> merge(call);
            case "map_replace" -> replaceInMap(call);
            case "list_concat", "list_concat_unique" -> concatenate(call);
            case "filter" -> filter(call);
            case "contains" -> contains(call);
            case "yaql" -> yaql(call);

            case "Fn::Select", "Fn::Split", "Fn::Replace" ->
                call.written().items().size() == 2 ? borrowed(call) : call.malformed("a list of two values");
            default -> call.unknown(Shape.ANY);
        };
    }

    /** The functions that the first versions took from CloudFormation. */
    private static Term borrowed(FunctionCall call) {
        List<Term> arguments = call.arguments().items();
        if (arguments.size() == 2
                && call.name().equals("Fn::Select")
                && !arguments.get(1).mayBe(Shape.STRING)) {
            return ReferenceFunctions.select(arguments.get(1), arguments.subList(0, 1), Str.EMPTY);
        }
        if (arguments.size() == 2
                && call.name().equals("Fn::Replace")
                && arguments.get(0) instanceof Term.Fields
                && arguments.get(1) instanceof Term.Scalar text) {
            Map<String, Term> replacements = new LinkedHashMap<>();
            arguments.get(0).fields().forEach((key, field) -> replacements.put(key, field.value()));
            replacements.remove("");
            return ReplaceFunction.replace(text, replacements, new HashSet<>(), call.span());
        }
        return call.name().equals("Fn::Split") ? TextFunctions.split(call) : call.unknown(Shape.ANY);
    }

    /** Whether the arguments are a list of collections that are all known, apart from their content. */
    private static boolean areAll(FunctionCall call, Shape shape) {
        boolean known =
                call.expect(call.arguments(), Shape.LIST, "its argument") && call.arguments() instanceof Term.Items;
        for (Term item : call.arguments().items()) {
            known &= item.isNull() || (call.expect(item, shape, "each item") && !(item instanceof Term.Unknown));
        }
        return known;
    }

    private static Term merge(FunctionCall call) {
        if (!areAll(call, Shape.MAP)) {
            return call.unknown(Shape.ANY);
        }
        Map<String, Term.Field> merged = new LinkedHashMap<>();
        for (Term map : call.arguments().items()) {
            merged.putAll(map.fields());
        }
        return new Term.Fields(call.span(), merged);
    }

    private static Term replaceInMap(FunctionCall call) {
        List<Term> arguments = call.arguments().items();
        if (call.arguments() instanceof Term.Items && arguments.size() != 2) {
            return call.fail(call.arguments(), "takes a list of a mapping and its replacements");
        }
        if (areAll(call, Shape.MAP)) {
            for (Map.Entry<String, Term.Field> field : arguments.get(1).fields().entrySet()) {
                if (!field.getKey().equals("keys") && !field.getKey().equals("values")) {
                    call.refuse(
                            Position.Reach.RESOLVED, field.getValue().key(), "replaces only \"keys\" and \"values\"");
                }
            }
            return replaced(call, arguments.get(0), arguments.get(1));
        }
        return call.unknown(Shape.ANY);
    }

    private static Term replaced(FunctionCall call, Term map, Term replacements) {
        Term none = new Term.Fields(call.span(), Map.of());
        Term keys = Objects.requireNonNullElse(replacements.get("keys"), none);
        Term values = Objects.requireNonNullElse(replacements.get("values"), none);
        if (keys.whole() == null || values instanceof Term.Unknown) {
            return call.unknown(Shape.MAP);
        }
        Map<String, Term.Field> result = new LinkedHashMap<>();
        for (Map.Entry<String, Term.Field> field : map.fields().entrySet()) {
            Term renamed = keys.get(field.getKey());
            Value name = renamed == null || renamed.isNull() ? null : renamed.known();
            Term value = field.getValue().value();
            Value known = value.known();
            if (known == null
                    && !values.fields().isEmpty()
                    && value.mayBe(Shape.STRING)
                    && !(value instanceof Term.Reference)) {
                value = new Term.Unknown(value.span(), Shape.ANY, call.name(), List.of(value, values));
            }
            Term other = known == null ? null : values.get(known.str());
            result.put(
                    name == null ? field.getKey() : name.str(),
                    new Term.Field(field.getValue().key(), other == null ? value : other));
        }
        // Heat refuses keys that collide.
        return result.size() == map.fields().size() ? new Term.Fields(call.span(), result) : call.unknown(Shape.MAP);
    }

    private static Term concatenate(FunctionCall call) {
        if (!areAll(call, Shape.LIST)) {
            return call.unknown(Shape.ANY);
        }
        List<Term> items = new ArrayList<>();
        Set<Value> seen = new HashSet<>();
        for (Term list : call.arguments().items()) {
            Limit.ITEMS.check((long) items.size() + list.items().size());
            for (Term item : list.items()) {
                Value value = call.name().equals("list_concat") ? null : item.whole();
                if (value == null || seen.add(value)) {
                    items.add(item);
                }
            }
        }
        return new Term.Items(call.span(), items);
    }

    private static Term filter(FunctionCall call) {
        if (call.written().items().size() != 2) {
            return call.malformed("a list of the values to remove and a list");
        }
        for (Term list : call.arguments().items()) {
            if (list.truthy() != Truth.FALSE) {
                call.expect(list, Shape.LIST, "each argument");
            }
        }
        List<Term> arguments = call.arguments().items();
        if (arguments.size() != 2
                || !(arguments.get(0) instanceof Term.Items unwanted)
                || !(arguments.get(1) instanceof Term.Items list)) {
            return call.unknown(Shape.ANY);
        }
        List<Term> kept = new ArrayList<>();
        for (Term item : list.items()) {
            Truth dropped = holds(unwanted, item);
            if (dropped == Truth.UNKNOWN) {
                return call.unknown(Shape.ANY);
            }
            if (dropped == Truth.FALSE) {
                kept.add(item);
            }
        }
        return new Term.Items(call.span(), kept);
    }

    private static Truth holds(Term list, Term wanted) {
        Truth found = Truth.FALSE;
        for (Term item : list.items()) {
            found = found.or(item.sameAs(wanted));
        }
        return found;
    }

    private static Term contains(FunctionCall call) {
        List<Term> arguments = call.arguments().items();
        if (call.written().items().size() != 2 || arguments.size() != 2) {
            return call.malformed("a list of a value and a list");
        }
        Term list = arguments.get(1);
        if (!(list instanceof Term.Items)) {
            boolean valid = list.mayBe(Shape.STRING) || call.expect(list, Shape.LIST, "what to search");
            return call.unknown(valid ? Shape.BOOLEAN : Shape.ANY);
        }
        return holds(list, arguments.get(0)).toTerm(call.span(), call.name(), arguments);
    }

    private static Term yaql(FunctionCall call) {
        Node expression = call.written().get("expression");
        int expected = call.written().get("data") == null ? 1 : 2;
        if (expression == null || call.written().entries().size() != expected) {
            return call.malformed("a mapping of \"expression\" and \"data\"");
        }
        Term value = call.arguments().get("expression");
        return value == null || value.mayBe(Shape.STRING)
                ? call.unknown(Shape.ANY)
                : call.refuse(Position.Reach.VALIDATED, value.span(), "needs a string as its expression");
    }

    static Term facade(FunctionCall call, @Nullable HeatResource owner) {
        List<String> parts = List.of("metadata", "deletion_policy", "update_policy");
        String part = call.written().string();
        if (part == null || !parts.contains(part)) {
            return call.malformed(Wording.series(parts, "or"));
        }
        Term setting = owner == null ? null : owner.settings().get(part);
        return setting == null ? call.unknown(Shape.ANY) : Term.unjudged(setting.at(call.span()));
    }
}
