package dev.stackc.check.userdata;

import dev.stackc.source.Limit;
import dev.stackc.stack.Term;
import dev.stackc.stack.TextBuilder;
import dev.stackc.stack.Truth;
import dev.stackc.value.Str;
import dev.stackc.value.Value;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The ways in which the conditions that only a deployment decides can turn out. */
final class ConditionOutcomes {
    /** Up to this many conditions are tried in every combination; further ones follow one of those. */
    private static final int FREE_CONDITIONS = 4;

    /** Each comparison or other open condition that was met, with its number. */
    private final Map<String, Integer> numbers = new HashMap<>();

    private final IdentityHashMap<List<Term>, Boolean> decided = new IdentityHashMap<>();
    private final Map<String, String> taken = new HashMap<>();
    private final Map<String, Set<String>> refused = new HashMap<>();
    private int outcome;
    private long steps;

    /** Goes on to the next outcome; false where all that differ have been seen. */
    boolean next() {
        decided.clear();
        taken.clear();
        refused.clear();
        return ++outcome < 1 << Math.min(FREE_CONDITIONS, numbers.size());
    }

    /** False where a value is none of several that it was compared with: those may be all that it can take. */
    boolean isPlausible() {
        for (Map.Entry<String, Set<String>> subject : refused.entrySet()) {
            if (subject.getValue().size() > 1 && !taken.containsKey(subject.getKey())) {
                return false;
            }
        }
        return true;
    }

    /** The term as it is in this outcome. */
    Term decide(Term term) {
        Limit.PIECES.check(++steps);
        if (term instanceof Term.Unknown open) {
            return decideCall(open);
        }
        if (term instanceof Term.Items) {
            List<Term> items = new ArrayList<>();
            for (Term item : term.items()) {
                Term value = decide(item);
                if (item.isNull() || !value.isNull()) {
                    items.add(value);
                }
            }
            return new Term.Items(term.span(), items);
        }
        if (term instanceof Term.Fields) {
            Map<String, Term.Field> fields = new LinkedHashMap<>();
            for (Map.Entry<String, Term.Field> field : term.fields().entrySet()) {
                Term value = decide(field.getValue().value());
                if (field.getValue().value().isNull() || !value.isNull()) {
                    fields.put(field.getKey(), new Term.Field(field.getValue().key(), value));
                }
            }
            return new Term.Fields(term.span(), fields);
        }
        return term instanceof Term.Scalar text && !text.hidden() && hasChoice(text) ? filled(text) : term;
    }

    private static boolean hasChoice(Term.Scalar text) {
        for (Term.Gap gap : text.gaps()) {
            if (gap.value() instanceof Term.Unknown call
                    && (call.function().equals(Term.CHOICE) || call.function().equals("Fn::Join"))) {
                return true;
            }
        }
        return false;
    }

    private Term decideCall(Term.Unknown call) {
        List<Term> arguments = call.arguments();
        if (call.function().equals(Term.CHOICE) && arguments.size() == 3) {
            return decide(arguments.get(holds(arguments.get(0)) ? 1 : 2));
        }
        if (call.function().equals("Fn::Join")
                && arguments.size() == 2
                && decide(arguments.get(1)) instanceof Term.Items list) {
            TextBuilder text = new TextBuilder(call.span());
            for (int i = 0; i < list.items().size(); i++) {
                (i == 0 ? text : text.add(arguments.get(0))).add(list.items().get(i));
            }
            return text.build();
        }
        return call;
    }

    private Term filled(Term.Scalar source) {
        Str mapped = source.mapped();
        TextBuilder text = new TextBuilder(source.span());
        int done = 0;
        for (Term.Gap gap : source.gaps()) {
            text.add(source, mapped, done, gap.offset());
            Term value = decide(gap.value());
            // An item that is left out takes its delimiter along, which matters only before the first line.
            if (!value.isNull() || gap.offset() == 0) {
                text.add(value instanceof Term.Scalar scalar && scalar.value() instanceof Str ? value : gap.value());
            }
            done = gap.end();
        }
        return text.add(source, mapped, done, mapped.text().length()).build();
    }

    private boolean holds(Term condition) {
        if (!(condition instanceof Term.Unknown open)) {
            return condition.truthy() == Truth.TRUE;
        }
        Boolean known = decided.get(open.arguments());
        if (known == null) {
            known = switch (open.function()) {
                case "Fn::Not", "not" -> held(open) == 0;
                case "Fn::And", "and" -> held(open) == open.arguments().size();
                case "Fn::Or", "or" -> held(open) > 0;
                case "Fn::Equals", "equals" -> isEqual(open);
                default -> isChosen(name(open, 0));
            };
            decided.put(open.arguments(), known);
        }
        return known;
    }

    private int held(Term.Unknown call) {
        int held = 0;
        for (Term operand : call.arguments()) {
            held += holds(operand) ? 1 : 0;
        }
        return held;
    }

    /** A value is equal to one literal at most. */
    private boolean isEqual(Term.Unknown comparison) {
        List<Term> sides = comparison.arguments();
        int literal = sides.size() != 2
                ? -1
                : sides.get(0).known() != null ? 0 : sides.get(1).known() != null ? 1 : -1;
        if (literal < 0) {
            return isChosen(name(comparison, 0));
        }
        String subject = name(sides.get(1 - literal), 0);
        String value = name(sides.get(literal), 0);
        if (isChosen(subject + "=" + value)) {
            taken.putIfAbsent(subject, value);
        } else {
            refused.computeIfAbsent(subject, none -> new HashSet<>()).add(value);
        }
        return value.equals(taken.get(subject));
    }

    private boolean isChosen(String condition) {
        int number = numbers.computeIfAbsent(condition, unseen -> numbers.size());
        return (outcome >> (number % FREE_CONDITIONS) & 1) == 0;
    }

    /** Equal for two mentions of one value. */
    private static String name(Term term, int depth) {
        Value known = term.known();
        if (known != null) {
            return known.str();
        }
        StringBuilder name = new StringBuilder(term instanceof Term.Unknown open ? open.function() : "").append('(');
        for (Term part : depth < 4 ? term.parts() : List.<Term>of()) {
            name.append(name(part, depth + 1)).append(',');
        }
        return name.append(')').toString();
    }
}
