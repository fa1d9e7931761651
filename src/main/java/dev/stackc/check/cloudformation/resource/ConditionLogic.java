package dev.stackc.check.cloudformation.resource;

import dev.stackc.check.cloudformation.index.IndexedTemplate;
import dev.stackc.check.cloudformation.index.Terms;
import dev.stackc.check.cloudformation.index.Uses;
import dev.stackc.document.MapNode;
import dev.stackc.document.Node;
import dev.stackc.stack.Term;
import dev.stackc.stack.Truth;
import dev.stackc.stack.cloudformation.template.Intrinsic;
import dev.stackc.stack.cloudformation.template.Section;
import dev.stackc.stack.cloudformation.template.WrittenValues;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** Whether some values of the parameters, among those that the template allows, give conditions certain outcomes. */
final class ConditionLogic {
    private static final int MOST_STEPS = 2_000_000;
    private static final String ANY_OTHER = "\0";

    private final IndexedTemplate template;
    private final IdentityHashMap<Term, Formula> compiled = new IdentityHashMap<>();

    /** For each unknown that is compared, the values worth trying. */
    private final Map<String, Set<String>> domains = new HashMap<>();

    private final Map<List<Uses.Guard>, Boolean> answers = new HashMap<>();
    private final Map<String, String> chosen = new HashMap<>();
    private final List<Formula> assertions = new ArrayList<>();
    private @Nullable String firstUnchosen;
    private int steps;

    private sealed interface Formula {}

    /** Holds where it has no parts. */
    private record All(List<Formula> parts) implements Formula {}

    private record Not(Formula part) implements Formula {}

    private record Equal(String unknown, String value) implements Formula {}

    ConditionLogic(IndexedTemplate template) {
        this.template = template;
        for (MapNode.Entry rule : template.declared(Section.RULES).values()) {
            Node guard = rule.value().get("RuleCondition");
            for (Node assertion : WrittenValues.at(rule.value(), "Assertions/*/Assert")) {
                Formula holds = formula(template.stack().evaluate(assertion));
                assertions.add(
                        guard == null
                                ? holds
                                : any(List.of(new Not(formula(template.stack().evaluate(guard))), holds)));
            }
        }
    }

    /** False too once the template has taken too many steps. */
    boolean canHold(List<Uses.Guard> outcomes) {
        List<Formula> goals = new ArrayList<>();
        for (Uses.Guard outcome : outcomes) {
            if (template.declaration(Section.CONDITIONS, outcome.condition()) == null) {
                return false;
            }
            Formula formula = formula(template.stack()
                    .condition(outcome.condition(), template.root().span()));
            goals.add(outcome.holds() ? formula : new Not(formula));
        }
        goals.addAll(assertions);
        Boolean known = answers.get(outcomes);
        if (known == null) {
            known = search(new All(goals));
            answers.put(outcomes, known);
        }
        return known;
    }

    private boolean search(Formula goal) {
        firstUnchosen = null;
        Truth truth = truth(goal);
        String next = firstUnchosen;
        if (truth != Truth.UNKNOWN || next == null || steps > MOST_STEPS) {
            return truth == Truth.TRUE;
        }
        boolean found = false;
        for (String value : domains.getOrDefault(next, Set.of())) {
            chosen.put(next, value);
            found = found || search(goal);
        }
        chosen.remove(next);
        return found;
    }

    private Truth truth(Formula formula) {
        if (++steps > MOST_STEPS) {
            return Truth.UNKNOWN;
        }
        if (formula instanceof Equal equal) {
            String value = chosen.get(equal.unknown());
            firstUnchosen = value == null && firstUnchosen == null ? equal.unknown() : firstUnchosen;
            return value == null ? Truth.UNKNOWN : Truth.of(value.equals(equal.value()));
        }
        if (formula instanceof Not not) {
            return truth(not.part()).not();
        }
        String before = firstUnchosen;
        Truth all = Truth.TRUE;
        for (Formula part : ((All) formula).parts()) {
            all = all == Truth.FALSE ? all : all.and(truth(part));
        }
        // What is decided already needs no choice.
        firstUnchosen = all == Truth.UNKNOWN ? firstUnchosen : before;
        return all;
    }

    private Formula formula(Term term) {
        Formula known = compiled.get(term);
        if (known == null) {
            known = compile(term);
            compiled.put(term, known);
        }
        return known;
    }

    private Formula compile(Term term) {
        String condition = Terms.text(term, "Condition");
        if (condition != null) {
            return formula(template.stack().condition(condition, term.span()));
        }
        if (!(term instanceof Term.Unknown call)) {
            return constant(!"false".equalsIgnoreCase(Terms.text(term)));
        }
        // Outside a condition, a call has its list as its one argument.
        List<Term> operands = call.parts().size() == 1 && call.parts().get(0) instanceof Term.Items list
                ? list.items()
                : call.parts();
        List<Formula> parts = new ArrayList<>();
        if (call.function().equals("Fn::Equals") && operands.size() == 2) {
            return equal(operands.get(0), operands.get(1));
        }
        if (call.function().equals("Fn::Contains")
                && operands.size() == 2
                && operands.get(0) instanceof Term.Items list) {
            for (Term item : list.items()) {
                parts.add(equal(operands.get(1), item));
            }
            return any(parts);
        }
        if (!Intrinsic.OF_CONDITIONS.contains(call.function())) {
            return free(Terms.identity(term));
        }
        for (Term operand : operands) {
            parts.add(formula(operand));
        }
        return call.function().equals("Fn::And")
                ? new All(parts)
                : call.function().equals("Fn::Or") ? any(parts) : new Not(new All(parts));
    }

    private Formula equal(Term left, Term right) {
        String value = Terms.text(right);
        String other = Terms.text(left);
        if (other != null) {
            return value != null ? constant(value.equals(other)) : equal(right, left);
        }
        if (value == null) {
            return free(String.join("=", new TreeSet<>(List.of(Terms.identity(left), Terms.identity(right)))));
        }
        Node parameter =
                left instanceof Term.Unknown reference && reference.function().equals("Ref")
                        ? template.declaration(
                                Section.PARAMETERS, reference.arguments().get(0).text())
                        : null;
        Set<String> domain = domains.computeIfAbsent(Terms.identity(left), unseen -> new LinkedHashSet<>());
        Node allowed = parameter == null ? null : parameter.get("AllowedValues");
        for (Node each : WrittenValues.oneOrMany(allowed)) {
            domain.add(String.valueOf(Terms.text(Term.data(each))));
        }
        if (allowed == null) {
            domain.addAll(List.of(value, ANY_OTHER));
        }
        return new Equal(Terms.identity(left), value);
    }

    /** What may be true or false, whatever else is. */
    private Formula free(String identity) {
        domains.put(identity, new LinkedHashSet<>(List.of("", ANY_OTHER)));
        return new Equal(identity, "");
    }

    private static Formula constant(boolean holds) {
        return holds ? new All(List.of()) : new Not(new All(List.of()));
    }

    private static Formula any(List<Formula> parts) {
        List<Formula> failing = new ArrayList<>();
        for (Formula part : parts) {
            failing.add(new Not(part));
        }
        return new Not(new All(failing));
    }
}
