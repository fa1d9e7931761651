package dev.stackc.deploy;

import dev.stackc.check.deploy.DeployTimeout;
import java.time.Duration;

/** Pauses that double up to a bound, between retries and between polls. */
public final class Backoff {
    /** How often a request is sent before its failure counts. */
    public static final int ATTEMPTS = 5;

    private static final long FIRST_MILLIS = 250;
    private static final long LONGEST_MILLIS = 4000;

    private long nextMillis = FIRST_MILLIS;

    public void pause() {
        pauseAtMost(Duration.ofMillis(LONGEST_MILLIS));
    }

    public void pauseAtMost(Duration bound) {
        sleep(Duration.ofMillis(Math.min(nextMillis, bound.toMillis())));
        nextMillis = Math.min(nextMillis * 2, LONGEST_MILLIS);
    }

    public static void sleep(Duration time) {
        try {
            Thread.sleep(Math.max(0, time.toMillis()));
        } catch (InterruptedException interrupted) {
            Thread.currentThread().interrupt();
            throw DeployTimeout.RULE.fault("the wait was interrupted; the cloud goes on working");
        }
    }
}
