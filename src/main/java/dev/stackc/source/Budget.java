package dev.stackc.source;

import java.lang.management.ManagementFactory;

/** Counts the evaluation steps, the call depth and the time of one render. Not shared between threads. */
public final class Budget {
    private static final long SECOND = 1_000_000_000L;

    private final Cancellation cancellation;
    private long steps;
    private int depth;
    private int calls;
    private long nextLook = System.nanoTime() + SECOND;
    private long processorTimeAtFirstLook = -1;

    public Budget() {
        this(Cancellation.NEVER);
    }

    public Budget(Cancellation cancellation) {
        this.cancellation = cancellation;
    }

    public void spend(long amount) {
        steps += amount;
        Limit.STEPS.check(steps);
        if ((++calls & 7) == 0) {
            cancellation.check();
            if (System.nanoTime() - nextLook > 0) {
                checkTime();
            }
        }
    }

    /**
     * Stops work whose steps are few but costly. It goes by processor time, so that a busy machine changes no result, and
     * first looks after a second, so that no ordinary run loads the classes for it.
     */
    private void checkTime() {
        nextLook = System.nanoTime() + SECOND / 4;
        long used = ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime();
        if (processorTimeAtFirstLook < 0) {
            processorTimeAtFirstLook = used;
        }
        Limit.SECONDS.check((used - processorTimeAtFirstLook) / SECOND + 2);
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
