package dev.stackc.source;

import org.jspecify.annotations.Nullable;

/**
 * What a target may spend. All its stages draw on one allowance of processor time; each render, and the checks together,
 * count their own steps and depth. A step is about what it takes to evaluate a name. Not shared between threads.
 */
public final class Budget {
    /** An amount that is worth a look at the clock by itself. */
    private static final long LARGE = 1000;

    private final Cancellation cancellation;
    private final ProcessorClock clock;
    private long steps;
    private int depth;
    private int calls;

    public Budget() {
        this(Cancellation.NEVER);
    }

    public Budget(Cancellation cancellation) {
        this(cancellation, new ProcessorClock());
    }

    private Budget(Cancellation cancellation, ProcessorClock clock) {
        this.cancellation = cancellation;
        this.clock = clock;
    }

    /** The budget of one more stage, with fresh steps and the time that is left. */
    public Budget stage() {
        return new Budget(cancellation, clock);
    }

    /** Throws a fault without a place where the steps or the time are used up. */
    public void spend(long amount) {
        steps += amount;
        Limit.STEPS.check(steps);
        if ((++calls & 31) == 0 || amount >= LARGE) {
            cancellation.check();
            if (clock.isOver()) {
                throw Limit.SECONDS.exceeded();
            }
        }
    }

    /** Pays for reading a text once. */
    public void spendOnText(long characters) {
        spend(1 + characters / 8);
    }

    /** Pays for a text that stays in memory. */
    public void spendOnOutput(long characters) {
        spend(1 + characters / 4);
    }

    /** The limit that has been passed, after which no further work is worth starting; null while there is room. */
    public @Nullable Limit passed() {
        return steps > Limit.STEPS.maximum() ? Limit.STEPS : clock.isOver() ? Limit.SECONDS : null;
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
