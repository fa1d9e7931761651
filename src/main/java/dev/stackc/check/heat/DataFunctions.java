package dev.stackc.check.heat;

import dev.stackc.document.Node;
import dev.stackc.source.Limit;
import dev.stackc.source.Wording;
import dev.stackc.value.Value;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The functions over lists and mappings, and those of which only the form can be checked. */
final class DataFunctions {
    private DataFunctions() {}

    static Term apply(Invocation call) {
        return switch (call.name()) {
            case "map_merge" -> merge(call);
            case "map_replace" -> replaceInMap(call);
            case "list_concat", "list_concat_unique" -> concatenate(call);
            case "filter" -> filter(call);
            case "contains" -> contains(call);
            case "yaql" -> yaql(call);
            case "resource_facade" -> facade(call);
            case "Fn::Select", "Fn::Split", "Fn::Replace" ->
                call.written().items().size() == 2 ? call.unknown(Shape.ANY) : call.malformed("a list of two values");
            default -> call.unknown(Shape.ANY);
        };
    }

    /** Whether the arguments are a list of collections that are all known, apart from their content. */
    private static boolean areAll(Invocation call, Shape shape) {
        boolean known =
                call.expect(call.arguments(), Shape.LIST, "its argument") && call.arguments() instanceof Term.Items;
        for (Term item : call.arguments().items()) {
            known &= item.isNull() || (call.expect(item, shape, "each item") && !(item instanceof Term.Unknown));
        }
        return known;
    }

    private static Term merge(Invocation call) {
        if (!areAll(call, Shape.MAP)) {
            return call.unknown(Shape.ANY);
        }
        Map<String, Term.Field> merged = new LinkedHashMap<>();
        for (Term map : call.arguments().items()) {
            merged.putAll(map.fields());
        }
        return new Term.Fields(call.span(), merged);
    }

    private static Term replaceInMap(Invocation call) {
        List<Term> arguments = call.arguments().items();
        if (call.arguments() instanceof Term.Items && arguments.size() != 2) {
            return call.fail(call.arguments(), "takes a list of a mapping and its replacements");
        }
        if (areAll(call, Shape.MAP)) {
            for (Map.Entry<String, Term.Field> field : arguments.get(1).fields().entrySet()) {
                if (!field.getKey().equals("keys") && !field.getKey().equals("values")) {
                    call.refuse(Site.Reach.RESOLVED, field.getValue().key(), "replaces only \"keys\" and \"values\"");
                }
            }
        }
        return call.unknown(Shape.ANY);
    }

    private static Term concatenate(Invocation call) {
        if (!areAll(call, Shape.LIST)) {
            return call.unknown(Shape.ANY);
        }
        List<Term> items = new ArrayList<>();
        Set<Value> seen = new HashSet<>();
        for (Term list : call.arguments().items()) {
            Limit.ITEMS.check((long) items.size() + list.items().size());
            for (Term item : list.items()) {
                Value value = call.name().equals("list_concat") ? null : Json.value(item);
                if (value == null || seen.add(value)) {
                    items.add(item);
                }
            }
        }
        return new Term.Items(call.span(), items);
    }

    private static Term filter(Invocation call) {
        if (call.written().items().size() != 2) {
            return call.malformed("a list of the values to remove and a list");
        }
        for (Term list : call.arguments().items()) {
            if (list.truthy() != Truth.FALSE) {
                call.expect(list, Shape.LIST, "each argument");
            }
        }
        return call.unknown(Shape.ANY);
    }

    private static Term contains(Invocation call) {
        List<Term> arguments = call.arguments().items();
        if (call.written().items().size() != 2 || arguments.size() != 2) {
            return call.malformed("a list of a value and a list");
        }
        Term list = arguments.get(1);
        if (!(list instanceof Term.Items)) {
            boolean valid = list.mayBe(Shape.STRING) || call.expect(list, Shape.LIST, "what to search");
            return call.unknown(valid ? Shape.BOOLEAN : Shape.ANY);
        }
        Truth found = Truth.FALSE;
        for (Term item : list.items()) {
            found = found.or(item.sameAs(arguments.get(0)));
        }
        return found.toTerm(call.span());
    }

    private static Term yaql(Invocation call) {
        Node expression = call.written().get("expression");
        int expected = call.written().get("data") == null ? 1 : 2;
        if (expression == null || call.written().entries().size() != expected) {
            return call.malformed("a mapping of \"expression\" and \"data\"");
        }
        Term value = call.arguments().get("expression");
        return value == null || value.mayBe(Shape.STRING)
                ? call.unknown(Shape.ANY)
                : call.refuse(Site.Reach.VALIDATED, value.span(), "needs a string as its expression");
    }

    private static Term facade(Invocation call) {
        List<String> parts = List.of("metadata", "deletion_policy", "update_policy");
        String part = call.written().string();
        return part != null && parts.contains(part)
                ? call.unknown(Shape.ANY)
                : call.malformed(Wording.series(parts, "or"));
    }
}
