package dev.stackc.filter.ansible;

import dev.stackc.filter.Call;
import dev.stackc.filter.Family;
import dev.stackc.filter.Signatures;
import dev.stackc.python.Conversions;
import dev.stackc.source.Fault;
import dev.stackc.source.Unsupported;
import dev.stackc.value.Arithmetic;
import dev.stackc.value.Int;
import dev.stackc.value.Numeric;
import dev.stackc.value.Real;
import dev.stackc.value.Value;

/** Filters on numbers and sizes. */
final class MathFilters implements Family {
    private static final Signatures SIGNATURES = new Signatures(
            "log(base)",
            "pow(y)",
            "root(base)",
            "human_readable(isbits, unit)",
            "human_to_bytes(default_unit, isbits)");

    @Override
    public Signatures signatures() {
        return SIGNATURES;
    }

    @Override
    public Value call(Call call) {
        return switch (call.name()) {
            case "human_readable" -> Sizes.readable(number(call, call.input()), call.bind());
            case "human_to_bytes" -> Sizes.parse(call.input().str(), call.bind());
            case "log" ->
                logarithm(
                        call,
                        logOperand(call, call.input()),
                        logOperand(call, call.bind().get("base", Real.of(Math.E))));
            case "pow" ->
                power(number(call, call.input()), number(call, call.bind().get("y")));
            case "root" -> root(call, number(call, call.input()), call.bind().get("base", Int.of(2)));
            default -> throw call.unanswered();
        };
    }

    private static double number(Call call, Value value) {
        if (value instanceof Numeric number) {
            return number.toDouble();
        }
        throw Fault.evaluation(call.name() + " needs a number, not " + value.describe());
    }

    /** Python takes the logarithm of an integer of any size. */
    private static double logOperand(Call call, Value value) {
        if (value instanceof Int whole && whole.toBigInteger().bitLength() > Double.MAX_EXPONENT + 1) {
            throw Unsupported.fault("log cannot take an integer too large for a float");
        }
        return number(call, value);
    }

    private static Value logarithm(Call call, double number, double base) {
        if (number <= 0 || base <= 0 || base == 1) {
            throw Fault.evaluation(call.name() + " needs a positive number, and a positive base other than 1");
        }
        return Real.of(base == 10 ? Math.log10(number) : Math.log(number) / Math.log(base));
    }

    private static Value power(double base, double exponent) {
        return Arithmetic.apply("**", Real.of(base), Real.of(exponent));
    }

    private static Value root(Call call, double number, Value base) {
        if (base.equals(Int.of(2)) && number >= 0) {
            return Real.of(Math.sqrt(number));
        }
        Real degree = Conversions.toReal(base);
        return power(number, number(call, Arithmetic.apply("/", Int.of(1), degree == null ? base : degree)));
    }
}
