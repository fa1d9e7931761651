package dev.stackc.deploy;

import java.time.Duration;

/** The end of a wait, on a clock that is never set. */
public final class Deadline {
    private final Duration allowed;
    private final long start = System.nanoTime();

    public Deadline(Duration allowed) {
        this.allowed = allowed;
    }

    public Duration allowed() {
        return allowed;
    }

    public Duration elapsed() {
        return Duration.ofNanos(System.nanoTime() - start);
    }

    public Duration remaining() {
        return allowed.minus(elapsed());
    }

    public boolean hasPassed() {
        return remaining().isNegative();
    }
}
