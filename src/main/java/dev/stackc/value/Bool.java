package dev.stackc.value;

import java.math.BigInteger;

/** {@code True} or {@code False}. Each may carry an origin, so test with {@link #truthy}, never with {@code ==}. */
public final class Bool extends Numeric {
    public static final Bool TRUE = new Bool(true, Origin.UNKNOWN);
    public static final Bool FALSE = new Bool(false, Origin.UNKNOWN);

    private final boolean value;

    private Bool(boolean value, Origin origin) {
        super(origin);
        this.value = value;
    }

    public static Bool of(boolean value) {
        return value ? TRUE : FALSE;
    }

    @Override
    public double toDouble() {
        return value ? 1 : 0;
    }

    @Override
    public BigInteger toBigInteger() {
        return value ? BigInteger.ONE : BigInteger.ZERO;
    }

    @Override
    public String typeName() {
        return "bool";
    }

    @Override
    public boolean truthy() {
        return value;
    }

    @Override
    public String repr() {
        return value ? "True" : "False";
    }

    @Override
    public Bool withOrigin(Origin origin) {
        return new Bool(value, origin);
    }
}
