package dev.stackc.filter.jmespath;

import dev.stackc.python.Conversions;
import dev.stackc.source.Limit;
import dev.stackc.value.Arithmetic;
import dev.stackc.value.Bool;
import dev.stackc.value.Comparison;
import dev.stackc.value.Dict;
import dev.stackc.value.Int;
import dev.stackc.value.None;
import dev.stackc.value.Real;
import dev.stackc.value.Str;
import dev.stackc.value.Subscript;
import dev.stackc.value.Value;
import io.burt.jmespath.Adapter;
import io.burt.jmespath.function.ArgumentConstraint;
import io.burt.jmespath.function.BaseFunction;
import io.burt.jmespath.function.Function;
import io.burt.jmespath.function.FunctionArgument;
import io.burt.jmespath.function.FunctionRegistry;
import java.util.List;

/** The functions in which the Java library would lose Python's integers, code points or order of keys. */
final class ExactFunction extends BaseFunction {
    private static final List<String> NAMES =
            List.of("abs", "ceil", "floor", "sum", "to_number", "length", "reverse", "merge", "contains", "join");

    private ExactFunction(String name, ArgumentConstraint constraint) {
        super(name, constraint);
    }

    static Function[] values() {
        return NAMES.stream()
                .map(name -> new ExactFunction(
                        name,
                        FunctionRegistry.defaultRegistry().getFunction(name).argumentConstraints()))
                .toArray(Function[]::new);
    }

    @Override
    @SuppressWarnings("unchecked") // Only ValueRuntime registers these functions, so T is Value.
    protected <T> T callFunction(Adapter<T> runtime, List<FunctionArgument<T>> arguments) {
        return (T) apply(
                arguments.stream().map(argument -> (Value) argument.value()).toList());
    }

    private Value apply(List<Value> arguments) {
        Value first = arguments.get(0);
        return switch (name()) {
            case "abs" -> Comparison.compare(first, Int.of(0)) < 0 ? Arithmetic.sign("-", first) : first;
            case "ceil" ->
                first instanceof Real real
                        ? Int.of(Real.of(Math.ceil(real.toDouble())).toBigInteger())
                        : first;
            case "floor" ->
                first instanceof Real real
                        ? Int.of(Real.of(Math.floor(real.toDouble())).toBigInteger())
                        : first;
            case "sum" -> first.iterate().stream().reduce(Int.of(0), (a, b) -> Arithmetic.apply("+", a, b));
            case "to_number" -> number(first);
            case "length" -> Int.of(Conversions.length(first));
            case "reverse" -> Subscript.slice(first, None.NONE, None.NONE, Int.of(-1));
            case "contains" -> Bool.of(Comparison.contains(first, arguments.get(1)));
            case "join" ->
                join(
                        first.str(),
                        arguments.get(1).iterate().stream().map(Value::str).toList());
            default -> merge(arguments);
        };
    }

    private static Value number(Value value) {
        if (value instanceof Int || value instanceof Real) {
            return value;
        }
        Value whole = value instanceof Str text ? Conversions.parseInt(text.text(), 10) : null;
        Value parsed = whole == null && value instanceof Str ? Conversions.toReal(value) : whole;
        return parsed == null ? None.NONE : parsed;
    }

    private static Value join(String separator, List<String> parts) {
        Limit.STRING.check(parts.stream()
                .mapToLong(part -> (long) part.length() + separator.length())
                .sum());
        return Str.of(String.join(separator, parts));
    }

    private static Value merge(List<Value> dicts) {
        Dict merged = new Dict();
        for (Value each : dicts) {
            merged.slots().putAll(((Dict) each).slots());
        }
        return merged;
    }
}
