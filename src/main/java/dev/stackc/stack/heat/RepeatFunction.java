package dev.stackc.stack.heat;

import dev.stackc.document.MapNode;
import dev.stackc.document.Node;
import dev.stackc.source.Span;
import dev.stackc.stack.Expansion;
import dev.stackc.stack.Shape;
import dev.stackc.stack.Term;
import dev.stackc.stack.heat.template.Version;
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

    static Term apply(FunctionCall call, Expansion expansion) {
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
            return call.refuse(Position.Reach.VALIDATED, written.span(), "takes a mapping as \"for_each\"");
        }
        boolean everyCombination =
                permutations == null || permutations.toValue().truthy();
        Map<String, List<Term>> lists = forEach == null ? null : lists(forEach, everyCombination, call);
        if (lists == null || lists.isEmpty() || template == null) {
            return call.unknown(Shape.ANY);
        }
        Set<Integer> lengths = new HashSet<>();
        double count = 1;
        for (List<Term> list : lists.values()) {
            lengths.add(list.size());
            count = everyCombination ? count * list.size() : list.size();
        }
        if (!everyCombination && lengths.size() > 1) {
            return call.refuse(
                    Position.Reach.RESOLVED, written.span(), "needs lists of one length without permutations");
        }
        if (!expansion.allowsCopies(count, template, call.address(), call.span())) {
            return call.unknown(Shape.ANY);
        }
        List<Term> items = new ArrayList<>();
        for (int i = 0; i < count; i++) {
            Map<String, Term> chosen = new LinkedHashMap<>();
            // The last list turns fastest.
            int period = (int) count;
            for (Map.Entry<String, List<Term>> list : lists.entrySet()) {
                period = everyCombination ? period / list.getValue().size() : 1;
                chosen.put(
                        list.getKey(),
                        list.getValue().get(i / period % list.getValue().size()));
            }
            items.add(substitute(template, chosen, true));
        }
        return new Term.Items(call.span(), items);
    }

    /** Null where a list is unknown or faulty. */
    private static @Nullable Map<String, List<Term>> lists(Term forEach, boolean everyCombination, FunctionCall call) {
        Map<String, List<Term>> lists = new LinkedHashMap<>();
        for (Map.Entry<String, Term.Field> field : forEach.fields().entrySet()) {
            Term list = field.getValue().value();
            List<Term> values = new ArrayList<>();
            if (list instanceof Term.Fields
                    && everyCombination
                    && call.version().isAtLeast(Version.NEWTON)) {
                for (String key : list.fields().keySet()) {
                    values.add(Term.of(key, list.span()));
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
                values.add(item);
            }
            lists.put(field.getKey(), values);
        }
        return lists;
    }

    /** Replaces variables in every string of a value, one after the other.  */
    static Term substitute(Term term, Map<String, Term> variables, boolean inKeys) {
        if (term instanceof Term.Fields) {
            Map<String, Term.Field> fields = new LinkedHashMap<>();
            for (Map.Entry<String, Term.Field> field : term.fields().entrySet()) {
                Span key = field.getValue().key();
                String name = inKeys
                        ? inText(Term.of(field.getKey(), key), variables)
                                .value()
                                .str()
                        : field.getKey();
                fields.put(name, new Term.Field(key, substitute(field.getValue().value(), variables, inKeys)));
            }
            return new Term.Fields(term.span(), fields);
        }
        if (term instanceof Term.Scalar scalar) {
            return inText(scalar, variables);
        }
        List<Term> parts = new ArrayList<>();
        for (Term part : term.parts()) {
            parts.add(substitute(part, variables, inKeys));
        }
        if (term instanceof Term.Unknown unknown) {
            return new Term.Unknown(term.span(), unknown.shape(), unknown.function(), parts);
        }
        return term instanceof Term.Items ? new Term.Items(term.span(), parts) : term;
    }

    private static Term.Scalar inText(Term.Scalar text, Map<String, Term> variables) {
        Term.Scalar result = text;
        for (Map.Entry<String, Term> variable : variables.entrySet()) {
            if (!variable.getKey().isEmpty()
                    && result.value() instanceof Str string
                    && string.text().contains(variable.getKey())) {
                Term.Scalar replaced = ReplaceFunction.replace(
                        result, Map.of(variable.getKey(), variable.getValue()), new HashSet<>(), text.span());
                result = new Term.Scalar(text.span(), text.written(), replaced.value(), null, replaced.gaps(), false);
            }
        }
        return result;
    }
}
