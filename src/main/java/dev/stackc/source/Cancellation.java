package dev.stackc.source;

import java.util.concurrent.CancellationException;

/** A caller's wish to stop. It is asked on the working threads, at each file and every few steps, so it must be quick. */
@FunctionalInterface
public interface Cancellation {
    // A class and no lambda, which every run would have to link.
    Cancellation NEVER = new Cancellation() {
        @Override
        public boolean isRequested() {
            return false;
        }
    };

    boolean isRequested();

    /** Throws {@link CancellationException}, which nothing turns into a diagnostic, once the caller wants to stop. */
    default void check() {
        if (isRequested()) {
            throw new CancellationException();
        }
    }
}
