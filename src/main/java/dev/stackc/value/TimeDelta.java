package dev.stackc.value;

import dev.stackc.source.Fault;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.MathContext;
import java.math.RoundingMode;
import java.time.Duration;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** Python's {@code timedelta}: the difference of two dates, in whole microseconds. */
public record TimeDelta(Duration span) implements HostObject {
    private static final long SECONDS_A_DAY = 86_400;
    private static final double LONGEST_SECONDS = 1e9 * SECONDS_A_DAY;

    static TimeDelta ofSeconds(double seconds) {
        return ofSeconds(exact(Real.of(seconds)));
    }

    private static TimeDelta ofSeconds(BigDecimal seconds) {
        if (Math.abs(seconds.doubleValue()) >= LONGEST_SECONDS) {
            throw Fault.evaluation("the span of time is too long");
        }
        BigDecimal rounded = seconds.setScale(6, RoundingMode.HALF_EVEN);
        return new TimeDelta(Duration.ofSeconds(
                rounded.longValue(),
                rounded.remainder(BigDecimal.ONE).movePointRight(9).longValue()));
    }

    private static BigDecimal exact(Numeric number) {
        BigInteger whole = number.toBigInteger();
        return number.isIntegral() ? new BigDecimal(whole) : new BigDecimal(number.toDouble());
    }

    private BigDecimal totalSeconds() {
        return BigDecimal.valueOf(span.getSeconds()).add(BigDecimal.valueOf(span.getNano(), 9));
    }

    long days() {
        return Math.floorDiv(span.toSeconds(), SECONDS_A_DAY);
    }

    private long secondsOfDay() {
        return Math.floorMod(span.toSeconds(), SECONDS_A_DAY);
    }

    private int microseconds() {
        return span.toNanosPart() / 1000;
    }

    @Override
    public @Nullable Value attribute(String name) {
        return switch (name) {
            case "days" -> Int.of(days());
            case "seconds" -> Int.of(secondsOfDay());
            case "microseconds" -> Int.of(microseconds());
            case "total_seconds" ->
                new Callback(given -> {
                    given.bind(name);
                    return Real.of(totalSeconds().doubleValue());
                });
            default -> null;
        };
    }

    @Override
    public @Nullable Value operate(String operator, Value left, Value right) {
        if (left instanceof TimeDelta a && right instanceof TimeDelta b) {
            return between(operator, a.totalSeconds(), b.totalSeconds());
        }
        if (operator.equals("*") && (left instanceof TimeDelta ? right : left) instanceof Numeric factor) {
            return ofSeconds(totalSeconds().multiply(exact(factor)));
        }
        if (right instanceof Numeric number
                && (operator.equals("/") || (operator.equals("//") && number.isIntegral()))) {
            RoundingMode rounding = operator.equals("/") ? RoundingMode.HALF_EVEN : RoundingMode.FLOOR;
            return ofSeconds(totalSeconds().divide(divisor(exact(number)), 6, rounding));
        }
        return null;
    }

    private static @Nullable Value between(String operator, BigDecimal a, BigDecimal b) {
        return switch (operator) {
            case "+" -> ofSeconds(a.add(b));
            case "-" -> ofSeconds(a.subtract(b));
            case "/" -> Real.of(a.divide(divisor(b), MathContext.DECIMAL128).doubleValue());
            case "//" -> Int.of(a.divide(divisor(b), 0, RoundingMode.FLOOR).toBigInteger());
            case "%" -> ofSeconds(a.subtract(b.multiply(a.divide(divisor(b), 0, RoundingMode.FLOOR))));
            default -> null;
        };
    }

    private static BigDecimal divisor(BigDecimal number) {
        if (number.signum() == 0) {
            throw Fault.evaluation("division by zero");
        }
        return number;
    }

    @Override
    public @Nullable Integer order(Value other) {
        return other instanceof TimeDelta that ? span.compareTo(that.span) : null;
    }

    @Override
    public String typeName() {
        return "timedelta";
    }

    @Override
    public boolean isStorable() {
        return false;
    }

    @Override
    public boolean truthy() {
        return !span.isZero();
    }

    @Override
    public String str() {
        long seconds = secondsOfDay();
        return (days() == 0 ? "" : days() + (Math.abs(days()) == 1 ? " day, " : " days, "))
                + String.format(Locale.ROOT, "%d:%02d:%02d", seconds / 3600, seconds / 60 % 60, seconds % 60)
                + (microseconds() == 0 ? "" : String.format(Locale.ROOT, ".%06d", microseconds()));
    }

    @Override
    public String repr() {
        String fields = (days() == 0 ? "" : ", days=" + days())
                + (secondsOfDay() == 0 ? "" : ", seconds=" + secondsOfDay())
                + (microseconds() == 0 ? "" : ", microseconds=" + microseconds());
        return "datetime.timedelta(" + (fields.isEmpty() ? "0" : fields.substring(2)) + ")";
    }
}
