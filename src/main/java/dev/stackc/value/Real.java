package dev.stackc.value;

import dev.stackc.source.Fault;
import java.math.BigDecimal;
import java.math.BigInteger;

/** Python's float. */
public final class Real extends Numeric {
    private final double value;

    private Real(double value, Origin origin) {
        super(origin);
        this.value = value;
    }

    public static Real of(double value) {
        return new Real(value, Origin.UNKNOWN);
    }

    @Override
    public double toDouble() {
        return value;
    }

    @Override
    public BigInteger toBigInteger() {
        if (!Double.isFinite(value)) {
            throw Fault.evaluation("cannot convert " + repr() + " to an int");
        }
        return new BigDecimal(value).toBigInteger();
    }

    @Override
    public String typeName() {
        return "float";
    }

    @Override
    public boolean truthy() {
        return value != 0;
    }

    @Override
    public String repr() {
        return Printing.real(value);
    }

    @Override
    public Real withOrigin(Origin origin) {
        return new Real(value, origin);
    }
}
