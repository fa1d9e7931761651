package dev.stackc.source;

/** Counts the evaluation steps and the call depth of one render. Not shared between threads. */
public final class Budget {
    private long steps;
    private int depth;

    public void spend(long amount) {
        steps += amount;
        Limit.STEPS.check(steps);
    }

    /** Goes one call deeper; pair it with {@link #leave} in a {@code finally}. */
    public void enter() {
        Limit.DEPTH.check(depth + 1L);
        depth++;
    }

    public void leave() {
        depth--;
    }
}
