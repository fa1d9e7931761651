package dev.stackc.check.heat.yaql;

import dev.stackc.check.CheckContext;
import dev.stackc.check.StackCheck;
import dev.stackc.source.Rule;
import dev.stackc.source.SourceMap;
import dev.stackc.source.Span;
import dev.stackc.stack.ResolvedStack;
import dev.stackc.stack.Resource;
import dev.stackc.stack.Term;
import dev.stackc.stack.heat.HeatResource;
import dev.stackc.stack.heat.HeatStack;
import dev.stackc.stack.heat.Position;
import dev.stackc.stack.heat.rule.HeatDormant;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;

public final class HeatYaql implements StackCheck {
    public static final Rule RULE = Rule.error("heat/yaql", "A `yaql` expression that does not parse.")
            .wrong("stack.yaml", """
                    heat_template_version: 2018-08-31
                    outputs:
                      large: {value: {yaql: {expression: "$.data.where($ == 2)", data: [1, 2]}}}
                    """)
            .right("stack.yaml", """
                    heat_template_version: 2018-08-31
                    outputs:
                      large: {value: {yaql: {expression: "$.data.where($ = 2)", data: [1, 2]}}}
                    """);

    @Override
    public Rule rule() {
        return RULE;
    }

    @Override
    public void check(ResolvedStack stack, CheckContext context) {
        Set<Term> seen = Collections.newSetFromMap(new IdentityHashMap<>());
        check((HeatStack) stack, seen);
        for (Resource resource : stack.representatives()) {
            if (resource.nested() instanceof HeatStack nested) {
                check(nested, seen);
            }
        }
    }

    private static void check(HeatStack stack, Set<Term> seen) {
        if (!stack.file().text().contains("yaql")) {
            return;
        }
        for (HeatResource resource : stack.resources()) {
            if (resource.presence().mayBeCreated()) {
                walk(resource.presence().unknowns(), stack.position(), true, seen);
                walk(List.of(resource.properties(), resource.settings()), resource.position(), true, seen);
            }
        }
        for (ResolvedStack.Output output : stack.outputs().values()) {
            if (output.presence().mayBeCreated()) {
                walk(output.presence().unknowns(), stack.position(), true, seen);
                walk(
                        List.of(output.value()),
                        stack.position(),
                        output.presence().isCreated(),
                        seen);
            }
        }
    }

    /** Heat never parses a branch that it does not take, so a fault under an open condition is not sure. */
    private static void walk(List<Term> terms, Position position, boolean sure, Set<Term> seen) {
        for (Term term : terms) {
            if (!seen.add(term)) {
                continue;
            }
            String function = term instanceof Term.Unknown unknown ? unknown.function() : "";
            List<Term> parts = term.parts();
            if (function.equals("yaql") && parts.get(0).get("expression") instanceof Term.Scalar expression) {
                parse(expression, position, sure);
            }
            if (function.equals(Term.CHOICE)) {
                walk(parts.subList(0, 1), position, sure, seen);
            }
            walk(parts, position, sure && !function.equals(Term.CHOICE), seen);
        }
    }

    private static void parse(Term.Scalar expression, Position position, boolean sure) {
        String text = expression.text();
        try {
            if (text != null && !expression.hidden()) {
                YaqlSyntax.check(text);
            }
        } catch (YaqlSyntax.Refusal refusal) {
            SourceMap map = expression.mapped().map();
            int at = Math.min(
                    refusal.offset, expression.value().str().stripTrailing().length() - 1);
            Span place = map == null || at < 0 ? null : map.resolve(at, at + 1);
            position.report(
                    sure ? RULE : HeatDormant.RULE,
                    place != null ? place : expression.span(),
                    "this yaql expression " + refusal.getMessage());
        }
    }
}
