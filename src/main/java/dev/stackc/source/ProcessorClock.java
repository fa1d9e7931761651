package dev.stackc.source;

import java.lang.management.ManagementFactory;

/**
 * The processor time that one target has used, on one thread. It goes by processor time so that a busy machine changes no
 * result, and first looks after a second, so that no ordinary run loads the classes for it.
 */
final class ProcessorClock {
    private static final long SECOND = 1_000_000_000L;

    private long nextLook = System.nanoTime() + SECOND;
    private long usedAtFirstLook = -1;
    private boolean over;

    /** Once true, it stays so. */
    boolean isOver() {
        if (!over && System.nanoTime() - nextLook > 0) {
            nextLook = System.nanoTime() + SECOND / 4;
            long used = ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime();
            if (usedAtFirstLook < 0) {
                usedAtFirstLook = used;
            }
            over = (used - usedAtFirstLook) / SECOND + 2 > Limit.SECONDS.maximum();
        }
        return over;
    }
}
