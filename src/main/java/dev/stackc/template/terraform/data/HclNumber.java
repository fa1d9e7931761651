package dev.stackc.template.terraform.data;

import dev.stackc.source.Fault;
import dev.stackc.source.Limit;
import dev.stackc.value.Origin;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.MathContext;
import java.math.RoundingMode;
import org.jspecify.annotations.Nullable;

/**
 * A binary floating-point number that carries its own precision, as Terraform's do: 512 bits for what was written, 64
 * for what a function counted and 53 for what went through a double. The precision decides how many digits print.
 */
public final class HclNumber implements Hcl {
    private static final int WRITTEN = 512;
    private static final int COUNTED = 64;
    private static final int DOUBLE = 53;

    /** Odd or zero; the value is {@code mantissa * 2^exponent}. */
    private final BigInteger mantissa;

    private final int exponent;
    private final int precision;

    /** An infinity, a signed zero, or 1 or -1 for every other number: enough to work out the special cases. */
    private final double outline;

    private final Origin origin;

    /** Kept, since finding the digits of a fraction is slow. Threads that race here write equal values. */
    private @Nullable BigDecimal shortest;

    private HclNumber(BigInteger mantissa, int exponent, int precision, double outline, Origin origin) {
        this.mantissa = mantissa;
        this.exponent = exponent;
        this.precision = precision;
        this.outline = outline;
        this.origin = origin;
    }

    public static HclNumber counted(long value) {
        return rounded(BigInteger.valueOf(value), 0, COUNTED);
    }

    public static HclNumber exact(BigInteger value) {
        return rounded(value, 0, Math.max(COUNTED, value.bitLength()));
    }

    public static HclNumber written(BigInteger value) {
        return rounded(value, 0, WRITTEN);
    }

    public static HclNumber written(BigDecimal value) {
        Limit.NUMBER_BITS.check(Math.abs((long) value.scale()) * 3);
        BigInteger power = BigInteger.TEN.pow(Math.abs(value.scale()));
        return value.scale() <= 0
                ? written(value.unscaledValue().multiply(power))
                : quotient(value.unscaledValue(), power, 0, WRITTEN);
    }

    public static HclNumber fromDouble(double value) {
        if (value == 0 || !Double.isFinite(value)) {
            return special(value, DOUBLE);
        }
        int exponent = Math.getExponent(value) - DOUBLE;
        return rounded(BigInteger.valueOf((long) Math.scalb(value, -exponent)), exponent, DOUBLE);
    }

    /** A decimal number with perhaps a sign and an exponent, or an infinity; null for anything else. */
    public static @Nullable HclNumber parse(String text) {
        boolean negative = text.startsWith("-");
        String digits = negative || text.startsWith("+") ? text.substring(1) : text;
        if (digits.equals("Inf") || digits.equals("inf")) {
            return special(negative ? Double.NEGATIVE_INFINITY : Double.POSITIVE_INFINITY, WRITTEN);
        }
        for (int i = 0; i < digits.length(); i++) {
            if ((i == 0 ? "0123456789." : "0123456789.eE+-").indexOf(digits.charAt(i)) < 0) {
                return null;
            }
        }
        Limit.NUMBER_BITS.check(digits.length() * 3L);
        try {
            HclNumber number = written(new BigDecimal(digits));
            return negative ? number.negate() : number;
        } catch (NumberFormatException malformed) {
            return null;
        }
    }

    private static HclNumber special(double value, int precision) {
        if (Double.isNaN(value)) {
            throw Fault.evaluation("the result is not a number");
        }
        return new HclNumber(BigInteger.ZERO, 0, precision, value, Origin.UNKNOWN);
    }

    /** Rounds to the nearest, and a tie to the even mantissa. */
    private static HclNumber rounded(BigInteger value, int exponent, int precision) {
        if (value.signum() == 0) {
            return special(0, precision);
        }
        BigInteger size = value.abs();
        int dropped = Math.max(0, size.bitLength() - precision);
        BigInteger kept = size.shiftRight(dropped);
        if (dropped > 0 && size.testBit(dropped - 1) && (size.getLowestSetBit() < dropped - 1 || kept.testBit(0))) {
            kept = kept.add(BigInteger.ONE);
        }
        int zeros = kept.getLowestSetBit();
        Limit.NUMBER_BITS.check(Math.abs((long) exponent + size.bitLength()));
        BigInteger odd = kept.shiftRight(zeros);
        return new HclNumber(
                value.signum() < 0 ? odd.negate() : odd,
                exponent + dropped + zeros,
                precision,
                value.signum(),
                Origin.UNKNOWN);
    }

    /** The lowest bit of the long quotient says whether anything remained, which is all that rounding needs. */
    private static HclNumber quotient(BigInteger dividend, BigInteger divisor, int exponent, int precision) {
        int shift = precision + divisor.bitLength() + 3;
        BigInteger[] result = dividend.abs().shiftLeft(shift).divideAndRemainder(divisor.abs());
        BigInteger size = result[1].signum() == 0 ? result[0] : result[0].setBit(0);
        return rounded(dividend.signum() == divisor.signum() ? size : size.negate(), exponent - shift, precision);
    }

    public HclNumber negate() {
        return new HclNumber(mantissa.negate(), exponent, precision, -outline, Origin.UNKNOWN);
    }

    public HclNumber plus(HclNumber other) {
        int bits = Math.max(precision, other.precision);
        if (isInfinite() || other.isInfinite() || (outline == 0 && other.outline == 0)) {
            return special(outline + other.outline, bits);
        }
        int least = Math.min(exponent, other.exponent);
        return rounded(scaledTo(least).add(other.scaledTo(least)), least, bits);
    }

    /** A product gains as much precision as it needs, up to that of a written number. */
    public HclNumber times(HclNumber other) {
        int bits = Math.max(precision, other.precision);
        if (isSpecial() || other.isSpecial()) {
            return special(outline * other.outline, bits);
        }
        HclNumber product = rounded(mantissa.multiply(other.mantissa), exponent + other.exponent, WRITTEN);
        return rounded(
                product.mantissa,
                product.exponent,
                Math.max(bits, product.mantissa.abs().bitLength()));
    }

    public HclNumber dividedBy(HclNumber other) {
        int bits = Math.max(precision, other.precision);
        return isSpecial() || other.isSpecial()
                ? special(outline / other.outline, bits)
                : quotient(mantissa, other.mantissa, exponent - other.exponent, bits);
    }

    /** It has the sign of the dividend, and is the dividend where the divisor is zero. */
    public HclNumber remainder(HclNumber other) {
        if (isInfinite() || other.isInfinite()) {
            return times(other);
        }
        if (other.outline == 0) {
            return this;
        }
        HclNumber whole = rounded(dividedBy(other).truncate(), 0, precision);
        HclNumber taken = rounded(whole.mantissa.multiply(other.mantissa), whole.exponent + other.exponent, precision);
        int least = Math.min(exponent, taken.exponent);
        return rounded(scaledTo(least).subtract(taken.scaledTo(least)), least, precision);
    }

    /** The nearest whole number that is no smaller, or no larger. */
    public HclNumber toWhole(boolean upwards) {
        if (isInfinite()) {
            return this;
        }
        BigInteger floor = mantissa.shiftLeft(exponent);
        return rounded(upwards && !isWhole() ? floor.add(BigInteger.ONE) : floor, 0, precision);
    }

    public int compareWith(HclNumber other) {
        if (isSpecial() || other.isSpecial()) {
            return outline == other.outline ? 0 : outline < other.outline ? -1 : 1;
        }
        int least = Math.min(exponent, other.exponent);
        return scaledTo(least).compareTo(other.scaledTo(least));
    }

    /** Fractions are equal if they print alike, whatever their precision. */
    boolean isSameAs(HclNumber other) {
        return (isWhole() || other.isWhole() || precision == other.precision)
                ? compareWith(other) == 0
                : toString().equals(other.toString());
    }

    public int signum() {
        return (int) Math.signum(outline);
    }

    /** True for minus zero too. */
    public boolean isNegative() {
        return Math.copySign(1, outline) < 0;
    }

    public boolean isInfinite() {
        return Double.isInfinite(outline);
    }

    public boolean isWhole() {
        return exponent >= 0 && !isInfinite();
    }

    public BigInteger toBigInteger() {
        if (!isWhole()) {
            throw Fault.evaluation("expected a whole number");
        }
        return truncate();
    }

    public double toDouble() {
        return isSpecial() ? outline : shortest().doubleValue();
    }

    /** The exact value of a finite number. */
    public BigDecimal toBigDecimal() {
        return decimal(mantissa, exponent);
    }

    /** The fewest digits that read back as this finite number at its precision. */
    public BigDecimal shortest() {
        BigDecimal known = shortest;
        if (known == null) {
            known = findShortest();
            shortest = known;
        }
        return known;
    }

    private BigDecimal findShortest() {
        BigDecimal exact = toBigDecimal();
        int spare = precision - mantissa.abs().bitLength();
        if (isSpecial() || (exponent >= 0 && exponent <= spare)) {
            return exact;
        }
        BigDecimal size = exact.abs();
        BigDecimal tolerance = decimal(BigInteger.ONE, exponent - spare - 1);
        int fewest = 1;
        int enough = Math.min(size.precision(), precision / 3 + 2);
        while (fewest < enough) {
            int digits = (fewest + enough) >>> 1;
            int distance = nearest(size, digits).subtract(size).abs().compareTo(tolerance);
            if (distance < 0 || (distance == 0 && spare > 0)) {
                enough = digits;
            } else {
                fewest = digits + 1;
            }
        }
        return nearest(exact, enough).stripTrailingZeros();
    }

    private static BigDecimal nearest(BigDecimal value, int digits) {
        return value.round(new MathContext(digits, RoundingMode.HALF_EVEN));
    }

    private static BigDecimal decimal(BigInteger mantissa, int exponent) {
        return exponent >= 0
                ? new BigDecimal(mantissa.shiftLeft(exponent))
                : new BigDecimal(mantissa.multiply(BigInteger.valueOf(5).pow(-exponent)), -exponent);
    }

    private BigInteger truncate() {
        BigInteger size = mantissa.abs().shiftLeft(exponent);
        return outline < 0 ? size.negate() : size;
    }

    private BigInteger scaledTo(int smallerExponent) {
        return mantissa.shiftLeft(exponent - smallerExponent);
    }

    private boolean isSpecial() {
        return mantissa.signum() == 0;
    }

    HclNumber withOrigin(Origin other) {
        return new HclNumber(mantissa, exponent, precision, outline, other);
    }

    @Override
    public HclType type() {
        return HclType.NUMBER;
    }

    @Override
    public Origin origin() {
        return origin;
    }

    /** Printing takes far longer for a fraction or a huge number than for an everyday integer. */
    @Override
    public long weight() {
        return exponent >= 0 && exponent < COUNTED ? 1 : 8 + Math.abs(exponent) / 8;
    }

    /** As a template prints it, never with an exponent. */
    @Override
    public String toString() {
        if (isSpecial()) {
            return isInfinite() ? (isNegative() ? "-Inf" : "+Inf") : isNegative() ? "-0" : "0";
        }
        return shortest().toPlainString();
    }
}
