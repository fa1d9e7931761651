package dev.stackc.value;

import dev.stackc.source.Fault;
import java.math.BigDecimal;
import java.math.BigInteger;
import org.jspecify.annotations.Nullable;

/** An int, a float or a bool, which Python compares and hashes by numeric value. */
public abstract sealed class Numeric implements Value permits Int, Real, Bool {
    private final Origin origin;

    Numeric(Origin origin) {
        this.origin = origin;
    }

    public abstract double toDouble();

    /** The whole part. */
    public abstract BigInteger toBigInteger();

    /** The whole part, or a fault where it is too large to count or index with. */
    public int toInt() {
        BigInteger whole = toBigInteger();
        if (whole.bitLength() > 31) {
            throw Fault.evaluation("the number is too large to use here");
        }
        return whole.intValue();
    }

    /** Whether Python takes it as an integer: an int or a bool. */
    public boolean isIntegral() {
        return !(this instanceof Real);
    }

    boolean isNaN() {
        return !isIntegral() && Double.isNaN(toDouble());
    }

    /** Exact order. NaN has none, so callers test for it first. */
    int compareWith(Numeric other) {
        if (isIntegral() && other.isIntegral()) {
            return toBigInteger().compareTo(other.toBigInteger());
        }
        if (isFinite() && other.isFinite()) {
            return exact().compareTo(other.exact());
        }
        return Double.compare(isFinite() ? 0 : toDouble(), other.isFinite() ? 0 : other.toDouble());
    }

    private boolean isFinite() {
        return isIntegral() || Double.isFinite(toDouble());
    }

    private BigDecimal exact() {
        return isIntegral() ? new BigDecimal(toBigInteger()) : new BigDecimal(toDouble());
    }

    @Override
    public Origin origin() {
        return origin;
    }

    @Override
    public final boolean equals(@Nullable Object other) {
        return other instanceof Numeric number && !isNaN() && !number.isNaN() && compareWith(number) == 0;
    }

    @Override
    public final int hashCode() {
        return isIntegral() || toDouble() % 1 == 0 ? toBigInteger().hashCode() : Double.hashCode(toDouble());
    }

    @Override
    public String toString() {
        return repr();
    }
}
