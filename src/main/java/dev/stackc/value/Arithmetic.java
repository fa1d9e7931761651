package dev.stackc.value;

import dev.stackc.source.Fault;
import dev.stackc.source.Limit;
import dev.stackc.source.Unsupported;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Python's {@code + - * / // % **} on numbers, strings and sequences. Formatting with {@code %} is not here. */
public final class Arithmetic {
    private Arithmetic() {}

    public static Value apply(String operator, Value left, Value right) {
        if (left instanceof Numeric a && right instanceof Numeric b) {
            return a.isIntegral() && b.isIntegral()
                    ? integers(operator, a.toBigInteger(), b.toBigInteger())
                    : Real.of(reals(operator, a.toDouble(), b.toDouble()));
        }
        Value result = switch (operator) {
            case "+" -> join(left, right);
            case "*" -> left instanceof Numeric ? repeat(right, left) : repeat(left, right);
            default -> null;
        };
        if (result == null && left instanceof HostObject object) {
            result = object.operate(operator, left, right);
        }
        if (result == null && right instanceof HostObject object) {
            result = object.operate(operator, left, right);
        }
        if (result == null) {
            boolean text = operator.equals("+") && (left instanceof Str || right instanceof Str);
            throw Fault.evaluation("cannot apply " + operator + " to " + left.describe() + " and " + right.describe())
                    .note(text ? "use ~ to join text, or the int filter to add numbers" : null);
        }
        return result;
    }

    /** Unary {@code -} or {@code +}. */
    public static Value sign(String operator, Value operand) {
        if (!(operand instanceof Numeric number)) {
            throw Fault.evaluation("cannot apply unary " + operator + " to " + operand.describe());
        }
        int factor = operator.equals("-") ? -1 : 1;
        return number.isIntegral()
                ? Int.of(number.toBigInteger().multiply(BigInteger.valueOf(factor)))
                : Real.of(factor * number.toDouble());
    }

    private static @Nullable Value join(Value left, Value right) {
        if (left instanceof Str a && right instanceof Str b) {
            Limit.STRING.check((long) a.text().length() + b.text().length());
            return Str.of(a.text() + b.text());
        }
        if (left instanceof ListValue a && right instanceof ListValue b) {
            ListValue joined = new ListValue(a.slots());
            joined.addAll(b.slots());
            return joined.literalIf(a.isLiteral() && b.isLiteral());
        }
        if (left instanceof Tuple && right instanceof Tuple) {
            ListValue joined = new ListValue(left.iterate());
            joined.addAll(right.iterate());
            return new Tuple(joined.iterate());
        }
        return null;
    }

    private static @Nullable Value repeat(Value repeated, Value count) {
        if (!(count instanceof Numeric number) || !number.isIntegral()) {
            return null;
        }
        long times = number.toBigInteger()
                .max(BigInteger.ZERO)
                .min(BigInteger.valueOf(Integer.MAX_VALUE))
                .longValue();
        if (repeated instanceof Str string) {
            Limit.STRING.check(times * string.text().length());
            return string.withText(string.text().repeat((int) times));
        }
        if (!(repeated instanceof Sequence sequence) || repeated instanceof Range) {
            return null;
        }
        Limit.ITEMS.check(times * sequence.size());
        List<Value> items = new ArrayList<>();
        while (items.size() < times * sequence.size()) {
            items.addAll(sequence.iterate());
        }
        return repeated instanceof ListValue list ? new ListValue(items).literalIf(list.isLiteral()) : new Tuple(items);
    }

    private static Value integers(String operator, BigInteger a, BigInteger b) {
        return switch (operator) {
            case "+" -> Int.of(a.add(b));
            case "-" -> Int.of(a.subtract(b));
            case "*" -> Int.of(a.multiply(b));
            case "/" -> Real.of(divide(a, b));
            case "//" -> Int.of(a.subtract(modulo(a, b)).divide(b));
            case "%" -> Int.of(modulo(a, b));
            default -> power(a, b);
        };
    }

    private static double divide(BigInteger a, BigInteger b) {
        requireDivisor(b.signum() != 0);
        return a.bitLength() <= 53 && b.bitLength() <= 53
                ? a.doubleValue() / b.doubleValue()
                : new BigDecimal(a)
                        .divide(new BigDecimal(b), MathContext.DECIMAL128)
                        .doubleValue();
    }

    private static BigInteger modulo(BigInteger a, BigInteger b) {
        requireDivisor(b.signum() != 0);
        BigInteger rest = a.remainder(b);
        return rest.signum() != 0 && rest.signum() != b.signum() ? rest.add(b) : rest;
    }

    private static Value power(BigInteger base, BigInteger exponent) {
        if (exponent.signum() < 0) {
            return Real.of(power(base.doubleValue(), exponent.doubleValue()));
        }
        if (base.abs().bitLength() <= 1) {
            return Int.of(base.pow(exponent.signum() == 0 ? 0 : exponent.testBit(0) ? 1 : 2));
        }
        Limit.NUMBER_BITS.check((long) (exponent.doubleValue() * (base.abs().bitLength() - 1)));
        return Int.of(base.pow(exponent.intValue()));
    }

    private static double reals(String operator, double a, double b) {
        requireDivisor(b != 0 || !(operator.startsWith("/") || operator.equals("%")));
        return switch (operator) {
            case "+" -> a + b;
            case "-" -> a - b;
            case "*" -> a * b;
            case "/" -> a / b;
            case "//" -> floorDivide(a, b);
            case "%" -> modulo(a, b);
            default -> power(a, b);
        };
    }

    private static double floorDivide(double a, double b) {
        double rest = a % b;
        double quotient = Math.rint((a - rest) / b) - (rest != 0 && (rest < 0) != (b < 0) ? 1 : 0);
        return quotient == 0 ? Math.copySign(0, a / b) : quotient;
    }

    private static double modulo(double a, double b) {
        double rest = a % b;
        return rest == 0 ? Math.copySign(0, b) : (rest < 0) != (b < 0) ? rest + b : rest;
    }

    private static double power(double base, double exponent) {
        requireDivisor(base != 0 || exponent >= 0);
        double result = Math.pow(base, exponent);
        if (!Double.isFinite(result) && Double.isFinite(base) && Double.isFinite(exponent)) {
            throw Double.isNaN(result)
                    ? Unsupported.fault("the power is not a real number")
                    : Fault.evaluation("the power is too large");
        }
        return result;
    }

    private static void requireDivisor(boolean usable) {
        if (!usable) {
            throw Fault.evaluation("division by zero");
        }
    }
}
