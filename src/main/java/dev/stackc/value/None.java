package dev.stackc.value;

import org.jspecify.annotations.Nullable;

/** Python's {@code None}. It may carry an origin, so test with {@code instanceof}. */
public final class None implements Value {
    public static final None NONE = new None(Origin.UNKNOWN);

    private final Origin origin;

    private None(Origin origin) {
        this.origin = origin;
    }

    @Override
    public String typeName() {
        return "NoneType";
    }

    @Override
    public String describe() {
        return "None";
    }

    @Override
    public boolean truthy() {
        return false;
    }

    @Override
    public String repr() {
        return "None";
    }

    @Override
    public Origin origin() {
        return origin;
    }

    @Override
    public None withOrigin(Origin other) {
        return new None(other);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof None;
    }

    @Override
    public int hashCode() {
        return 0;
    }

    @Override
    public String toString() {
        return repr();
    }
}
