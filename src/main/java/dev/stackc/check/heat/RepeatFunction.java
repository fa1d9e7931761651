package dev.stackc.check.heat;

import dev.stackc.document.MapNode;
import dev.stackc.document.Node;
import dev.stackc.source.Span;
import dev.stackc.value.Bool;
import dev.stackc.value.Str;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** {@code repeat}. It expands what it can, so that the result is checked like a list that was written out. */
final class RepeatFunction {
    private RepeatFunction() {}

    static Term apply(Invocation call, Expansion expansion) {
        Term forEach = call.arguments().get("for_each");
        Term template = call.arguments().get("template");
        Node written = call.written().get("for_each");
        if (written == null || call.written().get("template") == null) {
            return call.malformed("a mapping of \"for_each\" and \"template\"");
        }
        Node permutations =
                call.version().isAtLeast(Version.PIKE) ? call.written().get("permutations") : null;
        if (permutations != null && !(permutations.toValue() instanceof Bool)) {
            return call.malformed("a boolean as \"permutations\"");
        }
        if (!(written instanceof MapNode)) {
            return call.refuse(Site.Reach.VALIDATED, written.span(), "takes a mapping as \"for_each\"");
        }
        boolean everyCombination =
                permutations == null || permutations.toValue().truthy();
        Map<String, List<Str>> lists = forEach == null ? null : lists(forEach, everyCombination, call);
        if (lists == null || lists.isEmpty() || template == null) {
            return call.unknown(Shape.ANY);
        }
        Set<Integer> lengths = new HashSet<>();
        double count = 1;
        for (List<Str> list : lists.values()) {
            lengths.add(list.size());
            count = everyCombination ? count * list.size() : list.size();
        }
        if (!everyCombination && lengths.size() > 1) {
            return call.refuse(Site.Reach.RESOLVED, written.span(), "needs lists of one length without permutations");
        }
        List<Term> items = new ArrayList<>();
        for (int i = 0; i < count && expansion.allows(template); i++) {
            Map<String, Str> chosen = new LinkedHashMap<>();
            int rest = i;
            for (Map.Entry<String, List<Str>> list : lists.entrySet()) {
                chosen.put(
                        list.getKey(),
                        list.getValue().get(rest % list.getValue().size()));
                rest = everyCombination ? rest / list.getValue().size() : i;
            }

            items.add(substitute(template, chosen));
        }
        return items.size() < count ? call.unknown(Shape.ANY) : new Term.Items(call.span(), items);
    }

    /** Null where a list is unknown or faulty. */
    private static @Nullable Map<String, List<Str>> lists(Term forEach, boolean everyCombination, Invocation call) {
        Map<String, List<Str>> lists = new LinkedHashMap<>();
        for (Map.Entry<String, Term.Field> field : forEach.fields().entrySet()) {
            Term list = field.getValue().value();
            List<Str> values = new ArrayList<>();
            if (list instanceof Term.Fields
                    && everyCombination
                    && call.version().isAtLeast(Version.NEWTON)) {
                for (String key : list.fields().keySet()) {
                    values.add(Str.of(key));
                }
            } else if (list.isNull()
                    || !call.expect(list, Shape.LIST, "what to repeat over")
                    || list instanceof Term.Unknown) {
                return null;
            }
            for (Term item : list.items()) {
                if (!call.expect(item, Shape.STRING, "each value")) {
                    return null;
                }
                values.add(TextFunctions.printed(item));
            }
            lists.put(field.getKey(), values);
        }
        return lists;
    }

    /** Replaces variables in every string of a value, keys included. */
    static Term substitute(Term term, Map<String, Str> variables) {
        if (term instanceof Term.Items) {
            List<Term> items = new ArrayList<>();
            for (Term item : term.items()) {
                items.add(substitute(item, variables));
            }
            return new Term.Items(term.span(), items);
        }
        if (term instanceof Term.Fields) {
            Map<String, Term.Field> fields = new LinkedHashMap<>();
            for (Map.Entry<String, Term.Field> field : term.fields().entrySet()) {
                Span key = field.getValue().key();
                Term name = substitute(Term.of(Str.of(field.getKey()), key), variables);
                fields.put(
                        TextFunctions.printed(name).text(),
                        new Term.Field(key, substitute(field.getValue().value(), variables)));
            }
            return new Term.Fields(term.span(), fields);
        }
        if (!(term instanceof Term.Scalar scalar) || !(scalar.value() instanceof Str)) {
            return term;
        }
        Term.Scalar result = scalar;
        for (Map.Entry<String, Str> variable : variables.entrySet()) {
            if (!variable.getKey().isEmpty() && result.value().str().contains(variable.getKey())) {
                Map<String, Str> one = Map.of(variable.getKey(), variable.getValue());
                result = result.with(ReplaceFunction.replace(result.mapped(), one, new HashSet<>(), term.span()));
            }
        }
        return result;
    }
}
