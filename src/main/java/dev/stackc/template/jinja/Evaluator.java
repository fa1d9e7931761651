package dev.stackc.template.jinja;

import dev.stackc.filter.library.Library;
import dev.stackc.filter.python.Members;
import dev.stackc.filter.python.Operators;
import dev.stackc.source.Diagnostic;
import dev.stackc.source.Fault;
import dev.stackc.source.Span;
import dev.stackc.value.Arguments;
import dev.stackc.value.Arithmetic;
import dev.stackc.value.Bool;
import dev.stackc.value.Comparison;
import dev.stackc.value.Dict;
import dev.stackc.value.HostObject;
import dev.stackc.value.Int;
import dev.stackc.value.ListValue;
import dev.stackc.value.None;
import dev.stackc.value.Nothing;
import dev.stackc.value.Omit;
import dev.stackc.value.Sequence;
import dev.stackc.value.Str;
import dev.stackc.value.Subscript;
import dev.stackc.value.Tuple;
import dev.stackc.value.Undefined;
import dev.stackc.value.Value;
import dev.stackc.value.ValueRule;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Works out the value of an expression. */
final class Evaluator {
    private final Render render;

    Evaluator(Render render) {
        this.render = render;
    }

    /** The steps that making or walking a value counts for. */
    static long cost(Value value) {
        if (value instanceof Str string) {
            return string.text().length() / 1024;
        }
        if (value instanceof Int number) {
            return number.toBigInteger().bitLength() / 32;
        }
        return value instanceof Dict dict ? dict.size() / 16 : value instanceof Sequence items ? items.size() / 128 : 0;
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
                                    ValueRule.STRING_CONDITION,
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
        if (caveat != null && caveat.is(ValueRule.RETYPED_SCALAR)) {
            render.taint(caveat);
        }
    }

    private Value dispatch(Expr expression, Frame frame) {
        if (expression instanceof Expr.Name name) {
            return name(name, frame);
        } else if (expression instanceof Expr.Literal literal) {
            return literal.value();
        } else if (expression instanceof Expr.Attribute attribute) {
            return Members.attribute(evaluate(attribute.owner(), frame), attribute.name(), attribute.span());
        } else if (expression instanceof Expr.Filter filter) {
            return apply(filter.filter(), evaluate(filter.input(), frame), frame);
        } else if (expression instanceof Expr.Test test) {
            return apply(test.test(), evaluate(test.input(), frame), frame);
        } else if (expression instanceof Expr.Item item) {
            return Members.item(evaluate(item.owner(), frame), evaluate(item.key(), frame), item.span());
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
            return call(evaluate(call.callee(), frame), arguments(call.arguments(), frame), call.span());
        } else if (expression instanceof Expr.Concat concat) {
            return concat(concat, frame);
        } else if (expression instanceof Expr.Conditional conditional) {
            if (truth(evaluate(conditional.condition(), frame), conditional.condition())) {
                return evaluate(conditional.then(), frame);
            }
            return conditional.otherwise() == null ? Nothing.NOTHING : evaluate(conditional.otherwise(), frame);
        } else if (expression instanceof Expr.ListOf list) {
            return new ListValue(all(list.items(), frame));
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
        if (value == null && frame.unit.seesVariables) {
            value = render.readVariable(name, expression.span());
        }
        if (value != null) {
            return value;
        }
        Library.Builtin function = Library.FUNCTIONS.find(name);
        if (function != null) {
            return new GlobalFunction(function, render, expression.span());
        }
        return switch (name) {
            case "omit" -> Omit.OMIT;
            case "self" -> render.composition.self(frame);
            default -> new Undefined(() -> undefined(expression, frame));
        };
    }

    private Diagnostic undefined(Expr.Name expression, Frame frame) {
        boolean hidden = !frame.unit.seesVariables && render.variableNames().contains(expression.name());
        return render.context
                .undefined(expression.name(), expression.span(), frame.visibleNames())
                .note(
                        hidden
                                ? "this file is imported without the variables; add \"with context\" to the import"
                                : null);
    }

    Value apply(Expr.Applied applied, Value input, Frame frame) {
        Arguments arguments = arguments(applied.arguments(), frame);
        if (applied.isTest()) {
            return render.test(applied.name(), input, arguments, applied.span());
        }
        Value result = render.filter(applied.name(), input, arguments, applied.span());
        Diagnostic caveat = input.origin().caveat();
        // A failed address check is often handled by the next filter; the other warnings hold for whatever is made.
        boolean inherited = caveat != null && !caveat.is(ValueRule.FAILED_ADDRESS) && result instanceof Str;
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
        render.budget().spend(cost(result));
        return result;
    }

    private Value compare(Expr.Compare compare, Frame frame) {
        Value left = evaluate(compare.operands().get(0), frame);
        for (int i = 0; i < compare.operators().size(); i++) {
            Value right = evaluate(compare.operands().get(i + 1), frame);
            noteTested(left);
            noteTested(right);
            render.budget().spend(right instanceof Dict ? 0 : cost(right));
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
            parts.add(Str.from(evaluate(part, frame)));
        }
        Str joined = Str.concat(parts, concat.span());
        render.budget().spend(cost(joined));
        return joined;
    }

    private Value dict(Expr.DictOf expression, Frame frame) {
        Dict dict = new Dict();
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
        render.budget().spend(cost(part));
        return part;
    }

    Value call(Value callee, Arguments arguments, Span site) {
        if (callee instanceof Macro macro) {
            return macro.call(arguments, site);
        }
        if (callee instanceof GlobalFunction function) {
            return function.builtin().call(None.NONE, arguments, render, site);
        }
        Undefined undefined = callee instanceof Undefined missing ? missing : arguments.firstUndefined();
        if (undefined != null) {
            return undefined;
        }
        if (!(callee instanceof HostObject object)) {
            throw Fault.evaluation(callee.describe() + " cannot be called");
        }
        try {
            Value result = object.call(arguments);
            render.budget().spend(cost(result));
            return result;
        } catch (Undefined.Used used) {
            return used.value();
        }
    }

    Arguments arguments(List<Expr.Argument> written, Frame frame) {
        if (written.isEmpty()) {
            return Arguments.NONE;
        }
        List<Value> positional = new ArrayList<>();
        Map<String, Value> named = new LinkedHashMap<>();
        for (Expr.Argument argument : written) {
            Value value = evaluate(argument.value(), frame);
            switch (argument.name()) {
                case "" -> positional.add(value);
                case "*" -> positional.addAll(value.iterate());
                case "**" -> spread(value, named);
                default -> named.put(argument.name(), value);
            }
        }
        return new Arguments(positional, named);
    }

    private static void spread(Value value, Map<String, Value> named) {
        if (!(value instanceof Dict dict)) {
            throw Fault.evaluation("** needs a dict, not " + value.describe());
        }
        for (Map.Entry<Value, Value> entry : dict.entries()) {
            if (!(entry.getKey() instanceof Str key) || named.put(key.text(), entry.getValue()) != null) {
                throw Fault.evaluation("the keys after ** must be strings that name no earlier argument");
            }
        }
    }

    private List<Value> all(List<Expr> expressions, Frame frame) {
        List<Value> values = new ArrayList<>(expressions.size());
        for (Expr expression : expressions) {
            values.add(evaluate(expression, frame));
        }
        return values;
    }

    /** A global function as a value. */
    private record GlobalFunction(Library.Builtin builtin, Render render, Span site) implements HostObject {
        @Override
        public String typeName() {
            return "function";
        }

        @Override
        public boolean isCallable() {
            return true;
        }

        @Override
        public Value call(Arguments arguments) {
            return builtin.call(None.NONE, arguments, render, site);
        }
    }
}
