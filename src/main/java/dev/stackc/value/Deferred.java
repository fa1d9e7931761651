package dev.stackc.value;

import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A value that is computed once, when first read, so that an unread template in a variable cannot fail a render. */
public final class Deferred implements Slot {
    private final Supplier<Value> supplier;
    private @Nullable Value value;

    public Deferred(Supplier<Value> supplier) {
        this.supplier = supplier;
    }

    @Override
    public Value force() {
        if (value == null) {
            value = supplier.get();
        }
        return value;
    }
}
