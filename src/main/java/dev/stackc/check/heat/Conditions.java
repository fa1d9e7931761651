package dev.stackc.check.heat;

import dev.stackc.document.MapNode;
import dev.stackc.document.Node;
import dev.stackc.source.Limit;
import dev.stackc.source.Span;
import dev.stackc.source.Spelling;
import dev.stackc.source.Wording;
import dev.stackc.stack.heat.rule.HeatCondition;
import dev.stackc.stack.heat.rule.HeatCycle;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Decides a template's conditions, each once and only when something asks for it, as Heat does. */
final class Conditions {
    private final Map<String, MapNode.Entry> definitions;
    private final Evaluator evaluator;
    private final Site top;
    private final Map<String, Truth> decided = new HashMap<>();
    private final Set<String> deciding = new HashSet<>();
    private final Set<String> used = new HashSet<>();

    Conditions(Map<String, MapNode.Entry> definitions, Evaluator evaluator, Site top) {
        this.definitions = definitions;
        this.evaluator = evaluator;
        this.top = top;
    }

    /** A name, a boolean or a condition function; where there is none, the answer is true. */
    Truth decide(@Nullable Node condition, Site site) {
        Site inside = site.asCondition();
        return condition == null ? Truth.TRUE : truth(evaluator.evaluate(condition, inside), inside);
    }

    /** Heat takes a string as the name of a condition, even one that comes from a parameter. */
    Truth truth(Term term, Site site) {
        String name = term.text();
        if (name != null) {
            return named(name, term.span(), site);
        }
        if (term.mayBe(Shape.BOOLEAN) || term.mayBe(Shape.STRING) || term.isNull()) {
            return term.isNull() ? Truth.TRUE : term.known() == null ? Truth.UNKNOWN : term.truthy();
        }
        reportNoCondition(term, "a condition must be a name, a boolean or a condition function", site);
        return Truth.UNKNOWN;
    }

    boolean isUsed(String name) {
        return used.contains(name);
    }

    /** Heat parses the conditions that nothing asks for, but does not work them out. */
    void checkUnused() {
        for (MapNode.Entry definition : definitions.values()) {
            if (!decided.containsKey(definition.name())) {
                define(definition, top.within(Site.Reach.PARSED).asCondition());
            }
        }
    }

    private Truth named(String name, Span place, Site site) {
        MapNode.Entry definition = definitions.get(name);
        used.add(name);
        if (definition == null) {
            site.missing(
                    Site.Reach.RESOLVED,
                    HeatCondition.RULE,
                    place,
                    "a condition of this template",
                    name,
                    definitions.keySet());
            return Truth.UNKNOWN;
        }
        if (deciding.contains(name)) {
            site.report(HeatCycle.RULE, place, "the condition " + Wording.quote(name) + " depends on itself");
            return Truth.UNKNOWN;
        }
        Truth known = decided.get(name);
        if (known == null && site.reach() != Site.Reach.NOWHERE) {
            known = define(definition, top.asCondition());
            decided.put(name, known);
        }
        return known == null ? Truth.UNKNOWN : known;
    }

    private Truth define(MapNode.Entry definition, Site site) {
        deciding.add(definition.name());
        Limit.NESTING.check(deciding.size());
        Term value = evaluator.evaluate(definition.value(), site);
        deciding.remove(definition.name());
        if (!value.mayBe(Shape.BOOLEAN)) {
            Term blamed = value.isNull() ? value.at(definition.key().span()) : value;
            Site judged = evaluator.isCall(definition.value(), site) ? site : top;
            reportNoCondition(
                    blamed, "the condition " + Wording.quote(definition.name()) + " must give a boolean", judged);
            return Truth.UNKNOWN;
        }
        return value.truthy();
    }

    private static void reportNoCondition(Term term, String demand, Site site) {
        String only =
                term.fields().size() == 1 ? term.fields().keySet().iterator().next() : "";
        site.report(
                Site.Reach.RESOLVED,
                HeatCondition.RULE,
                term.span(),
                demand + ", but this is " + term.describe(),
                Spelling.hint(only, List.of("equals", "not", "and", "or", "get_param", "contains", "yaql")));
    }

    /** The functions that only conditions have. */
    Term apply(Invocation call) {
        List<Term> items = call.arguments().items();
        Truth result;
        if (call.name().equals("not")) {
            if (call.arguments().isNull()) {
                return call.malformed("one condition");
            }
            result = truth(call.arguments(), call.site()).not();
        } else if (call.name().equals("equals")) {
            if (call.written().items().size() != 2) {
                return call.malformed("a list of two values");
            }
            result = items.get(0).sameAs(items.get(1));
        } else {
            if (call.written().items().size() < 2) {
                return call.malformed("a list of two or more conditions");
            }
            boolean all = call.name().equals("and");
            result = Truth.of(all);
            for (Term item : items) {
                Truth next = truth(item, call.site());
                result = all ? result.and(next) : result.or(next);
            }
        }
        return result.toTerm(call.span());
    }
}
