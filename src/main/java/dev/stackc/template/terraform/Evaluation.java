package dev.stackc.template.terraform;

import dev.stackc.source.Budget;
import dev.stackc.source.Diagnostic;
import dev.stackc.source.Fault;
import dev.stackc.source.FileUnreadable;
import dev.stackc.source.Limit;
import dev.stackc.source.PastLimit;
import dev.stackc.source.TemplateEvaluation;
import dev.stackc.source.Trail;
import dev.stackc.source.Unsupported;
import dev.stackc.source.rule.TemplateUndefined;
import dev.stackc.source.rule.TemplateUnknownName;
import dev.stackc.template.Trace;
import dev.stackc.template.terraform.data.Hcl;
import dev.stackc.template.terraform.data.HclConversion;
import dev.stackc.template.terraform.data.HclType;
import dev.stackc.template.terraform.syntax.HclExpr;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Works out the expressions of one template. Not shared between threads. */
final class Evaluation {
    private static final int FAULT_STEPS = 20;

    private final Surroundings surroundings;
    private final Budget budget;
    private final TemplateWriter writer;

    Evaluation(Surroundings surroundings, Budget budget, Trace trace, @Nullable Trail trail) {
        this.surroundings = surroundings;
        this.budget = budget;
        this.writer = new TemplateWriter(this, budget, trace, trail);
    }

    TemplateWriter writer() {
        return writer;
    }

    Hcl evaluate(HclExpr expression, @Nullable HclBindings bindings) {
        try {
            budget.spend(1);
            return dispatch(expression, bindings);
        } catch (Fault fault) {
            throw fault.orAt(expression.span());
        }
    }

    boolean holds(HclExpr condition, @Nullable HclBindings bindings) {
        Hcl value = evaluate(condition, bindings);
        writer.decidedBy(value);
        try {
            return HclConversion.toBool(value);
        } catch (Fault fault) {
            throw fault.orAt(condition.span());
        }
    }

    private Hcl dispatch(HclExpr expression, @Nullable HclBindings bindings) {
        if (expression instanceof HclExpr.Reference reference) {
            Hcl local = HclBindings.find(bindings, reference.name());
            if (local != null) {
                return local;
            }
            writer.read(reference.name());
            return surroundings.variable(reference);
        } else if (expression instanceof HclExpr.Constant constant) {
            return constant.value();
        } else if (expression instanceof HclExpr.Interpolated template) {
            return writer.value(template, bindings);
        } else if (expression instanceof HclExpr.Attribute attribute) {
            return Operations.attribute(evaluate(attribute.source(), bindings), attribute.name());
        } else if (expression instanceof HclExpr.Index index) {
            return Operations.index(evaluate(index.source(), bindings), evaluate(index.key(), bindings));
        } else if (expression instanceof HclExpr.FunctionCall call) {
            return call(call, bindings);
        } else if (expression instanceof HclExpr.Binary binary) {
            return binary(binary, bindings);
        } else if (expression instanceof HclExpr.Unary unary) {
            return unary.logical()
                    ? Hcl.of(!holds(unary.operand(), bindings))
                    : HclConversion.toNumber(evaluate(unary.operand(), bindings))
                            .negate();
        } else if (expression instanceof HclExpr.Conditional conditional) {
            return conditional(conditional, bindings);
        } else if (expression instanceof HclExpr.TupleOf tuple) {
            return Hcl.tuple(each(tuple.items(), bindings));
        } else if (expression instanceof HclExpr.ObjectOf object) {
            Map<String, Hcl> entries = new HashMap<>();
            for (HclExpr.Pair pair : object.pairs()) {
                entries.put(key(pair.key(), bindings), evaluate(pair.value(), bindings));
            }
            return Hcl.object(entries);
        } else if (expression instanceof HclExpr.Splat splat) {
            return splat(splat, bindings);
        }
        return comprehension((HclExpr.Comprehension) expression, bindings);
    }

    String key(HclExpr expression, @Nullable HclBindings bindings) {
        Hcl key = evaluate(expression, bindings);
        try {
            return HclConversion.toText(key);
        } catch (Fault fault) {
            throw fault.orAt(expression.span());
        }
    }

    private List<Hcl> each(List<HclExpr> expressions, @Nullable HclBindings bindings) {
        List<Hcl> values = new ArrayList<>();
        long weight = 0;
        for (HclExpr expression : expressions) {
            Hcl value = evaluate(expression, bindings);
            weight += value.weight();
            Limit.YAML_NODES.check(weight);
            values.add(value);
        }
        return values;
    }

    private Hcl binary(HclExpr.Binary binary, @Nullable HclBindings bindings) {
        if (binary.operator().equals("&&") || binary.operator().equals("||")) {
            return logical(binary, binary.operator().equals("||"), bindings);
        }
        Hcl left = evaluate(binary.left(), bindings);
        Hcl right = evaluate(binary.right(), bindings);
        writer.decidedBy(left);
        writer.decidedBy(right);
        budget.spend(left.parts().isEmpty() == right.parts().isEmpty() ? left.weight() + right.weight() : 0);
        Hcl result = Operations.binary(binary.operator(), left, right);
        // A new fraction or huge number pays now for the search for its digits.
        budget.spend(result.weight() * 4);
        return result;
    }

    /** A side that decides hides a fault on the other, though not a value that is no bool. To {@code &&}, null is false. */
    private Hcl logical(HclExpr.Binary binary, boolean decisive, @Nullable HclBindings bindings) {
        Fault pending = null;
        boolean decided = false;
        for (HclExpr side : List.of(binary.left(), binary.right())) {
            Hcl value;
            try {
                value = decided ? probe(side, bindings) : evaluate(side, bindings);
            } catch (Fault fault) {
                requireCatchable(fault);
                pending = pending == null ? fault : pending;
                continue;
            }
            if (value instanceof Hcl.Null) {
                decided |= !decisive;
                pending = pending == null
                        ? HclConversion.mismatch("a bool", value).orAt(side.span())
                        : pending;
            } else if (value != null) {
                if (!decided) {
                    writer.decidedBy(value);
                }
                decided |= HclConversion.toBool(value) == decisive;
            }
        }
        if (!decided && pending != null) {
            throw pending;
        }
        return Hcl.of(decided == decisive);
    }

    /** Only what Terraform would fail on too can be caught. A limit, a refusal or a missing secret goes through. */
    private void requireCatchable(Fault fault) {
        Diagnostic reason = fault.diagnostic();
        // A variable that is not set stops the template in Terraform, whatever stands around it.
        boolean missingPart =
                reason.is(TemplateUndefined.RULE) && !reason.message().endsWith("\" is undefined");
        boolean catchable = missingPart
                || reason.is(TemplateEvaluation.RULE)
                || reason.is(TemplateUnknownName.RULE)
                || reason.is(FileUnreadable.RULE);
        if (!catchable || Unsupported.is(reason)) {
            throw fault;
        }
        budget.spend(FAULT_STEPS);
    }

    /** The arm that is not taken still has a say in the type of the result. */
    private Hcl conditional(HclExpr.Conditional conditional, @Nullable HclBindings bindings) {
        boolean holds = holds(conditional.condition(), bindings);
        Hcl result = evaluate(holds ? conditional.whenTrue() : conditional.whenFalse(), bindings);
        Hcl other = probe(holds ? conditional.whenFalse() : conditional.whenTrue(), bindings);
        if (other == null || (other instanceof Hcl.Null && other.type().equals(HclType.ANY))) {
            return result;
        }
        budget.spend((result.weight() + other.weight()) / 4);
        return HclConversion.convert(
                result, HclConversion.commonType(List.of(result, other), "the two results of this condition"));
    }

    /** The value of something that does not run, leaving no trace; where it would fail, null, or any string for a template. */
    private @Nullable Hcl probe(HclExpr expression, @Nullable HclBindings bindings) {
        boolean wasSilent = writer.silence(true);
        try {
            return evaluate(expression, bindings);
        } catch (Fault fault) {
            if (fault.diagnostic().is(PastLimit.RULE)) {
                throw fault;
            }
            budget.spend(FAULT_STEPS);
            boolean isString = expression instanceof HclExpr.Interpolated template
                    && template.parts().size() > 1;
            return isString ? Hcl.of("") : null;
        } finally {
            writer.silence(wasSilent);
        }
    }

    private Hcl call(HclExpr.FunctionCall call, @Nullable HclBindings bindings) {
        String name = call.name().startsWith("core::") ? call.name().substring("core::".length()) : call.name();
        if (name.equals("try") || name.equals("can")) {
            return attempt(name.equals("can"), call, bindings);
        }
        List<Hcl> arguments = each(call.arguments(), bindings);
        if (call.spread()) {
            Hcl last = arguments.remove(arguments.size() - 1);
            if (!(last instanceof Hcl.Items)) {
                throw HclConversion.mismatch("a list before \"...\"", last);
            }
            arguments.addAll(last.parts());
        }
        return surroundings.call(name, arguments, call.span());
    }

    private Hcl attempt(boolean onlyAsks, HclExpr.FunctionCall call, @Nullable HclBindings bindings) {
        if (call.arguments().isEmpty()
                || call.spread()
                || (onlyAsks && call.arguments().size() > 1)) {
            throw Fault.evaluation(onlyAsks ? "can takes one expression" : "try takes one or more expressions");
        }
        List<String> reasons = new ArrayList<>();
        for (HclExpr argument : call.arguments()) {
            try {
                Hcl value = evaluate(argument, bindings);
                return onlyAsks ? Hcl.of(true) : value;
            } catch (Fault fault) {
                requireCatchable(fault);
                reasons.add(fault.diagnostic().message());
            }
        }
        if (onlyAsks) {
            return Hcl.of(false);
        }
        throw new Fault(Diagnostic.of(TemplateEvaluation.RULE, call.span(), "every expression of try fails")
                .withNotes(reasons));
    }

    /** What is no sequence counts as a tuple of one, and null as an empty one. */
    private Hcl splat(HclExpr.Splat splat, @Nullable HclBindings bindings) {
        Hcl source = evaluate(splat.source(), bindings);
        if (source instanceof Hcl.Null && source.type().isSequence()) {
            throw Fault.evaluation("a null list cannot be expanded with a splat");
        }
        Hcl.Items items = source instanceof Hcl.Items sequence
                ? sequence
                : Hcl.tuple(source instanceof Hcl.Null ? List.of() : List.of(source));
        List<Hcl> results = new ArrayList<>();
        for (Hcl item : items.parts()) {
            results.add(evaluate(splat.each(), new HclBindings(HclExpr.Splat.ITEM, item, bindings)));
        }
        if (items.is(HclType.Kind.TUPLE)) {
            return Hcl.tuple(results);
        }
        return Hcl.list(results.isEmpty() ? HclType.ANY : results.get(0).type(), results);
    }

    private Hcl comprehension(HclExpr.Comprehension loop, @Nullable HclBindings bindings) {
        List<Hcl> items = new ArrayList<>();
        Map<String, List<Hcl>> groups = new HashMap<>();
        long weight = 0;
        for (HclBindings pass : passes(loop.iteration(), bindings)) {
            if (loop.condition() != null && !holds(loop.condition(), pass)) {
                continue;
            }
            String key = loop.key() == null ? null : key(loop.key(), pass);
            Hcl value = evaluate(loop.value(), pass);
            weight += value.weight() + (key == null ? 0 : key.length() / 32);
            Limit.YAML_NODES.check(weight);
            if (key != null && !loop.grouped() && groups.containsKey(key)) {
                throw Fault.evaluation("two items give the key \"" + key + "\"")
                        .note("to group their values, write ... after the value");
            }
            (key == null ? items : groups.computeIfAbsent(key, _key -> new ArrayList<>())).add(value);
        }
        Map<String, Hcl> entries = new HashMap<>();
        for (Map.Entry<String, List<Hcl>> group : groups.entrySet()) {
            entries.put(
                    group.getKey(),
                    loop.grouped()
                            ? Hcl.tuple(group.getValue())
                            : group.getValue().get(0));
        }
        return loop.key() == null ? Hcl.tuple(items) : Hcl.object(entries);
    }

    List<HclBindings> passes(HclExpr.Iteration iteration, @Nullable HclBindings bindings) {
        List<HclBindings> passes = HclBindings.passes(iteration, evaluate(iteration.collection(), bindings), bindings);
        budget.spend(passes.size());
        return passes;
    }
}
