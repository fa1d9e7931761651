package dev.stackc.stack.heat;

import dev.stackc.document.MapNode;
import dev.stackc.document.Node;
import dev.stackc.source.Limit;
import dev.stackc.source.SourceFile;
import dev.stackc.source.Span;
import dev.stackc.source.Spelling;
import dev.stackc.source.Wording;
import dev.stackc.stack.Shape;
import dev.stackc.stack.Term;
import dev.stackc.stack.Truth;
import dev.stackc.stack.heat.rule.HeatCondition;
import dev.stackc.stack.heat.rule.HeatCycle;
import dev.stackc.value.Bool;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Decides a template's conditions, each once and only when something asks for it, as Heat does. */
final class HeatConditions {
    private static final Term ALWAYS =
            Term.of(Bool.TRUE, SourceFile.of("condition", "").firstLine());

    private final Map<String, MapNode.Entry> definitions;
    private final HeatEvaluator evaluator;
    private final Position top;
    private final Map<String, Term> decided = new HashMap<>();
    private final Set<String> deciding = new HashSet<>();
    private final Set<String> used = new HashSet<>();

    HeatConditions(Map<String, MapNode.Entry> definitions, HeatEvaluator evaluator, Position top) {
        this.definitions = definitions;
        this.evaluator = evaluator;
        this.top = top;
    }

    /** A name, a boolean or a condition function; where there is none, the answer is true. */
    Term decide(@Nullable Node condition, Position site) {
        Position inside = site.asCondition();
        return condition == null ? ALWAYS : truth(evaluator.evaluate(condition, inside), inside);
    }

    /** Heat takes a string as the name of a condition, even one that comes from a parameter. */
    private Term truth(Term term, Position site) {
        String name = term.text();
        if (name != null) {
            return named(name, term.span(), site);
        }
        if (term.mayBe(Shape.BOOLEAN) || term.mayBe(Shape.STRING) || term.isNull()) {
            return term.isNull() ? ALWAYS : term;
        }
        reportNoCondition(term, "a condition must be a name, a boolean or a condition function", site);
        return undecided(term);
    }

    boolean isUsed(String name) {
        return used.contains(name);
    }

    /** Heat parses the conditions that nothing asks for, but does not work them out. */
    void checkUnused() {
        for (MapNode.Entry definition : definitions.values()) {
            if (!decided.containsKey(definition.name())) {
                define(definition, top.within(Position.Reach.PARSED).asCondition());
            }
        }
    }

    private static Term undecided(Term faulty) {
        return Term.unjudged(faulty, Shape.BOOLEAN);
    }

    private Term named(String name, Span place, Position site) {
        Term undecided = undecided(Term.of(name, place));
        MapNode.Entry definition = definitions.get(name);
        used.add(name);
        if (definition == null) {
            site.missing(
                    Position.Reach.RESOLVED,
                    HeatCondition.RULE,
                    place,
                    "a condition of this template",
                    name,
                    definitions.keySet());
            return undecided;
        }
        if (deciding.contains(name)) {
            site.report(HeatCycle.RULE, place, "the condition " + Wording.quote(name) + " depends on itself");
            return undecided;
        }
        Term known = decided.get(name);
        if (known == null && site.reach() != Position.Reach.NOWHERE) {
            known = define(definition, top.asCondition());
            decided.put(name, known);
        }
        return known == null || !evaluator.hasRoomFor(known, place) ? undecided : known;
    }

    private Term define(MapNode.Entry definition, Position site) {
        deciding.add(definition.name());
        Limit.NESTING.check(deciding.size());
        Term value = evaluator.evaluate(definition.value(), site);
        deciding.remove(definition.name());
        if (!value.mayBe(Shape.BOOLEAN)) {
            Term blamed = value.isNull() ? value.at(definition.key().span()) : value;
            Position judged = evaluator.isCall(definition.value(), site) ? site : top;
            reportNoCondition(
                    blamed, "the condition " + Wording.quote(definition.name()) + " must give a boolean", judged);
            return undecided(value);
        }
        return value;
    }

    private static void reportNoCondition(Term term, String demand, Position site) {
        String only =
                term.fields().size() == 1 ? term.fields().keySet().iterator().next() : "";
        site.report(
                Position.Reach.RESOLVED,
                HeatCondition.RULE,
                term.span(),
                demand + ", but this is " + term.describe(),
                Spelling.hint(only, List.of("equals", "not", "and", "or", "get_param", "contains", "yaql")));
    }

    /** The functions that only conditions have. */
    Term apply(FunctionCall call) {
        List<Term> items = call.arguments().items();
        List<Term> operands = new ArrayList<>();
        Truth result;
        if (call.name().equals("not")) {
            if (call.arguments().isNull()) {
                return call.malformed("one condition");
            }
            operands.add(truth(call.arguments(), call.site()));
            result = operands.get(0).truthy().not();
        } else if (call.name().equals("equals")) {
            if (call.written().items().size() != 2) {
                return call.malformed("a list of two values");
            }
            operands.addAll(items);
            result = items.get(0).sameAs(items.get(1));
        } else {
            if (call.written().items().size() < 2) {
                return call.malformed("a list of two or more conditions");
            }
            boolean all = call.name().equals("and");
            result = Truth.of(all);
            for (Term item : items) {
                Term operand = truth(item, call.site());
                operands.add(operand);
                Truth next = operand.truthy();
                result = all ? result.and(next) : result.or(next);
            }
        }
        return result.toTerm(call.span(), call.name(), operands);
    }
}
