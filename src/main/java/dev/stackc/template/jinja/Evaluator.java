package dev.stackc.template.jinja;

import dev.stackc.filter.library.Library;
import dev.stackc.python.Markup;
import dev.stackc.python.Members;
import dev.stackc.python.Operators;
import dev.stackc.source.Diagnostic;
import dev.stackc.source.Fault;
import dev.stackc.source.Span;
import dev.stackc.source.rule.TemplateUndefined;
import dev.stackc.value.Arguments;
import dev.stackc.value.Arithmetic;
import dev.stackc.value.Bool;
import dev.stackc.value.Comparison;
import dev.stackc.value.Dict;
import dev.stackc.value.ListValue;
import dev.stackc.value.None;
import dev.stackc.value.Nothing;
import dev.stackc.value.Omit;
import dev.stackc.value.Str;
import dev.stackc.value.Subscript;
import dev.stackc.value.Tuple;
import dev.stackc.value.Undefined;
import dev.stackc.value.Value;
import dev.stackc.value.rule.ValueFailedAddress;
import dev.stackc.value.rule.ValueRetypedScalar;
import dev.stackc.value.rule.ValueStringCondition;
import java.util.ArrayList;
import java.util.List;

/** Works out the value of an expression. */
final class Evaluator {
    private final Render render;

    Evaluator(Render render) {
        this.render = render;
    }

    Value evaluate(Expr expression, Frame frame) {
        try {
            render.budget().spend(1);
            return dispatch(expression, frame);
        } catch (Fault fault) {
            throw fault.orAt(expression.span());
        }
    }

    /** The truth of an expression that decides something, with the warnings that this earns. */
    boolean condition(Expr expression, Frame frame) {
        boolean holds = truth(evaluate(expression, frame), expression);
        render.reportPending();
        return holds;
    }

    private boolean truth(Value value, Expr expression) {
        noteTested(value);
        if (value instanceof Str string && string.text().equalsIgnoreCase("false")) {
            Span written = value.origin().span();
            render.context
                    .trace()
                    .warn(Diagnostic.of(
                                    ValueStringCondition.RULE,
                                    expression.span(),
                                    "this is the string \"" + string.text() + "\", which counts as true")
                            .note(written == null ? null : "it is set at " + written.location())
                            .note("add | bool, or write the value as a boolean"));
        }
        try {
            return value.truthy();
        } catch (Fault fault) {
            throw fault.orAt(expression.span());
        }
    }

    private void noteTested(Value value) {
        Diagnostic caveat = value.origin().caveat();
        if (caveat != null && caveat.is(ValueRetypedScalar.RULE)) {
            render.taint(caveat);
        }
    }

    private Value dispatch(Expr expression, Frame frame) {
        if (expression instanceof Expr.Name name) {
            return name(name, frame);
        } else if (expression instanceof Expr.Literal literal) {
            return render.quotedTemplates.valueOf(literal);
        } else if (expression instanceof Expr.Attribute attribute) {
            return attribute(attribute, frame);
        } else if (expression instanceof Expr.Filter filter) {
            Value input = evaluate(filter.input(), frame);
            if (input instanceof Str walked && !(filter.input() instanceof Expr.Literal)) {
                WalkedStrings.inFilter(walked, filter.filter(), render.context.trace());
            }
            return apply(filter.filter(), input, frame);
        } else if (expression instanceof Expr.Test test) {
            return apply(test.test(), evaluate(test.input(), frame), frame);
        } else if (expression instanceof Expr.Item item) {
            return item(item, frame);
        } else if (expression instanceof Expr.Binary binary) {
            return binary(binary, frame);
        } else if (expression instanceof Expr.Compare compare) {
            return compare(compare, frame);
        } else if (expression instanceof Expr.Unary unary) {
            Value operand = evaluate(unary.operand(), frame);
            return unary.operator().equals("not")
                    ? Bool.of(!truth(operand, unary.operand()))
                    : Arithmetic.sign(unary.operator(), operand);
        } else if (expression instanceof Expr.Call call) {
            return render.calls.call(call, frame);
        } else if (expression instanceof Expr.Concat concat) {
            return concat(concat, frame);
        } else if (expression instanceof Expr.Conditional conditional) {
            if (truth(evaluate(conditional.condition(), frame), conditional.condition())) {
                return evaluate(conditional.then(), frame);
            }
            return conditional.otherwise() == null ? Nothing.NOTHING : evaluate(conditional.otherwise(), frame);
        } else if (expression instanceof Expr.ListOf list) {
            return ListValue.literal(all(list.items(), frame));
        } else if (expression instanceof Expr.TupleOf tuple) {
            return new Tuple(all(tuple.items(), frame));
        } else if (expression instanceof Expr.DictOf dict) {
            return dict(dict, frame);
        }
        return slice((Expr.Slice) expression, frame);
    }

    private Value name(Expr.Name expression, Frame frame) {
        String name = expression.name();
        Value value = frame.find(name, render.pending);
        if (value != null) {
            return value;
        }
        if (expression.scope().hides(name)) {
            return new Undefined(() -> Diagnostic.of(
                            TemplateUndefined.RULE,
                            expression.span(),
                            "\"" + name + "\" is read before this template sets it")
                    .note("as in Ansible, the later set hides a variable of that name; give one of them another name"));
        }
        value = frame.findInIncluder(name, render.pending);
        if (value == null && frame.unit.seesVariables) {
            try {
                value = render.readVariable(name, expression.span());
            } catch (Fault fault) {
                value = Undefined.deferring(fault.orAt(expression.span()));
            }
        }
        if (value != null) {
            return value;
        }
        Library.Builtin function = Library.FUNCTIONS.find(name);
        if (function != null) {
            return render.calls.function(function, expression.span());
        }
        return switch (name) {
            case "omit" -> Omit.OMIT;
            case "self" -> render.composition.self(frame);
            default -> new Undefined(() -> undefined(expression, frame));
        };
    }

    private Value attribute(Expr.Attribute attribute, Frame frame) {
        Value owner = owner(attribute.owner(), frame);
        try {
            return Members.attribute(owner, attribute.name(), attribute.span());
        } catch (Fault fault) {
            return Undefined.deferring(fault.orAt(attribute.span()));
        }
    }

    /** An undefined key is an error at once, which no {@code default} catches. */
    private Value item(Expr.Item item, Frame frame) {
        Value owner = owner(item.owner(), frame);
        Value key = evaluate(item.key(), frame);
        if (owner instanceof Undefined) {
            return owner;
        }
        Undefined.require(key);
        render.budget().spend(Costs.ofIndexing(owner));
        try {
            return Members.item(owner, key, item.span());
        } catch (Fault fault) {
            return Undefined.deferring(fault.orAt(item.span()));
        }
    }

    private Value owner(Expr expression, Frame frame) {
        Value owner = evaluate(expression, frame);
        if (owner instanceof Nothing) {
            throw Fault.evaluation("an if without an else gave no value to look into");
        }
        return owner;
    }

    private Diagnostic undefined(Expr.Name expression, Frame frame) {
        boolean hidden = !frame.unit.seesVariables && render.variableNames().contains(expression.name());
        return render.context
                .undefined(expression.name(), expression.span(), frame.visibleNames())
                .note(hidden ? "this file is imported without the variables; add \"with context\" to the import" : null)
                .note(
                        AddedVariables.LEFT_OUT.contains(expression.name())
                                ? "Ansible takes it from the machine, the clock or the task; set it as a variable"
                                : null);
    }

    Value apply(Expr.Applied applied, Value input, Frame frame) {
        Arguments arguments = render.calls.arguments(applied.arguments(), frame);
        if (applied.isTest()) {
            if (applied.name().endsWith("version") || applied.name().endsWith("version_compare")) {
                noteTested(input);
                arguments.positional().forEach(this::noteTested);
            }
            return render.test(applied.name(), input, arguments, applied.span());
        }
        Value result = render.filter(applied.name(), input, arguments, applied.span());
        Diagnostic caveat = input.origin().caveat();
        // A failed address check is often handled by the next filter; the other warnings hold for whatever is made.
        boolean inherited = caveat != null && !caveat.is(ValueFailedAddress.RULE) && result instanceof Str;
        return caveat != null && inherited && result.origin().caveat() == null ? result.withCaveat(caveat) : result;
    }

    private Value binary(Expr.Binary binary, Frame frame) {
        Value left = evaluate(binary.left(), frame);
        if (binary.operator().equals("and") || binary.operator().equals("or")) {
            return truth(left, binary.left()) == binary.operator().equals("or")
                    ? left
                    : evaluate(binary.right(), frame);
        }
        Value right = evaluate(binary.right(), frame);
        Value result = Operators.apply(binary.operator(), Undefined.require(left), right, binary.span());
        render.budget().spend(Costs.ofCopy(result) + (binary.operator().equals("+") ? 0 : Costs.ofWalk(result)));
        return result;
    }

    private Value compare(Expr.Compare compare, Frame frame) {
        Value left = evaluate(compare.operands().get(0), frame);
        for (int i = 0; i < compare.operators().size(); i++) {
            Value right = evaluate(compare.operands().get(i + 1), frame);
            noteTested(left);
            noteTested(right);
            render.budget()
                    .spend(
                            compare.operators().get(i).endsWith("in") && right instanceof Dict
                                    ? 0
                                    : Costs.ofWalk(right) / 4);
            if (!Comparison.holds(compare.operators().get(i), left, right)) {
                return Bool.FALSE;
            }
            left = right;
        }
        return Bool.TRUE;
    }

    private Value concat(Expr.Concat concat, Frame frame) {
        List<Str> parts = new ArrayList<>();
        for (Expr part : concat.parts()) {
            Value value = evaluate(part, frame);
            Str text = Str.from(value);
            render.budget().spend(value instanceof Str ? 0 : Costs.ofWalk(text));
            parts.add(text);
        }
        Str joined = frame.escapes ? Markup.concat(parts, concat.span()) : Str.concat(parts, concat.span());
        render.budget().spend(Costs.ofCopy(joined));
        return joined;
    }

    private Value dict(Expr.DictOf expression, Frame frame) {
        Dict dict = Dict.literal();
        for (int i = 0; i < expression.keys().size(); i++) {
            dict.put(
                    evaluate(expression.keys().get(i), frame),
                    evaluate(expression.values().get(i), frame));
        }
        return dict;
    }

    private Value slice(Expr.Slice slice, Frame frame) {
        Value owner = evaluate(slice.owner(), frame);
        List<Value> bounds = all(List.of(slice.start(), slice.stop(), slice.step()), frame);
        Value part = owner instanceof Undefined
                ? owner
                : Subscript.slice(owner, bounds.get(0), bounds.get(1), bounds.get(2));
        render.budget()
                .spend(Costs.ofIndexing(owner)
                        + (bounds.get(2) instanceof None ? Costs.ofWalk(part) / 4 : 4 * Costs.ofWalk(owner)));
        return part;
    }

    private List<Value> all(List<Expr> expressions, Frame frame) {
        List<Value> values = new ArrayList<>(expressions.size());
        for (Expr expression : expressions) {
            values.add(evaluate(expression, frame));
        }
        return values;
    }
}
