package dev.stackc.filter;

import dev.stackc.value.Value;

/**
 * Related filters, tests, lookups or functions. One class serves many names through a {@code switch}, since a class or
 * a lambda for each would be paid for at every start.
 */
public interface Family {
    Signatures signatures();

    /** Answers a call of one of {@link #signatures}. A bad input is a fault without a place. */
    Value call(Call call);

    /** Whether it wants undefined values; otherwise it is not called, and the undefined value is its result. */
    default boolean takesUndefined(String name) {
        return false;
    }
}
