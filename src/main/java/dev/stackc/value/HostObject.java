package dev.stackc.value;

import dev.stackc.source.Fault;
import org.jspecify.annotations.Nullable;

/** Any other object that a template can hold: a macro, a loop, a namespace, a date, a bound method. */
public non-sealed interface HostObject extends Value {
    /** An attribute or bound method, or null where there is none of that name. */
    default @Nullable Value attribute(String name) {
        return null;
    }

    default boolean isCallable() {
        return false;
    }

    default Value call(Arguments arguments) {
        throw Fault.evaluation(describe() + " cannot be called");
    }

    /** Python's {@code len}, or -1 where it has none. */
    default int length() {
        return -1;
    }

    /** Whether a variable can hold it, and so whether it can be all that a template gives. */
    default boolean isStorable() {
        return !isCallable();
    }

    default boolean isIterable() {
        return false;
    }

    /** The result of a binary operator such as {@code "-"}, with this object on either side; null if unsupported. */
    default @Nullable Value operate(String operator, Value left, Value right) {
        return null;
    }

    /** The order against another value, or null where there is none. */
    default @Nullable Integer order(Value other) {
        return null;
    }

    @Override
    default boolean truthy() {
        return true;
    }

    @Override
    default String repr() {
        throw Fault.evaluation(describe() + " cannot be printed" + (isCallable() ? "; call it with ()" : ""));
    }
}
