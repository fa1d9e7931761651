package dev.stackc.value;

import dev.stackc.source.Fault;
import dev.stackc.source.Limit;
import java.math.BigInteger;

/** An integer of any size. */
public final class Int extends Numeric {
    private final BigInteger value;

    private Int(BigInteger value, Origin origin) {
        super(origin);
        Limit.NUMBER_BITS.check(value.bitLength());
        this.value = value;
    }

    public static Int of(long value) {
        return of(BigInteger.valueOf(value));
    }

    public static Int of(BigInteger value) {
        return new Int(value, Origin.UNKNOWN);
    }

    /** Parses digits, refusing a number past the limit before the quadratic conversion starts. */
    public static Int parse(String digits, int radix) {
        Limit.NUMBER_BITS.check(digits.length());
        return of(new BigInteger(digits, radix));
    }

    @Override
    public double toDouble() {
        double converted = value.doubleValue();
        if (Double.isInfinite(converted)) {
            throw Fault.evaluation("the int is too large to convert to a float");
        }
        return converted;
    }

    @Override
    public BigInteger toBigInteger() {
        return value;
    }

    @Override
    public String typeName() {
        return "int";
    }

    @Override
    public boolean truthy() {
        return value.signum() != 0;
    }

    @Override
    public String repr() {
        return value.bitLength() < 63 ? Long.toString(value.longValue()) : value.toString();
    }

    @Override
    public Int withOrigin(Origin origin) {
        return new Int(value, origin);
    }
}
