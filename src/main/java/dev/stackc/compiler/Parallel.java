package dev.stackc.compiler;

import dev.stackc.source.Fault;
import dev.stackc.source.Limit;
import dev.stackc.source.Span;
import java.lang.management.ManagementFactory;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Runs work on all cores, while the results come in a fixed order and only a few wait in memory. */
public final class Parallel {
    /** Room for the deepest input that the limits allow; untouched stack costs no memory. */
    private static final long STACK_BYTES = 256L << 20;

    /** Time for work that does draw on its budget to notice first, since it can name the line. */
    private static final int GRACE_SECONDS = 2;

    private Parallel() {}

    /** A thread whose stack is large enough for any render. */
    public static Thread thread(Runnable work) {
        Thread thread = new Thread(null, work, "stackc", STACK_BYTES);
        thread.setDaemon(true);
        return thread;
    }

    /** The consumer runs on the calling thread. */
    public static <T, R> void inOrder(List<T> items, Function<T, R> work, Consumer<R> consumer) {
        inOrder(items, work, consumer, null);
    }

    /**
     * For items that each have a target's allowance of time. Should one run well past it, in work that draws on no budget,
     * the wait ends with a fault at the item's place, and the worker is left to itself.
     */
    public static <T, R> void inOrder(
            List<T> items, Function<T, R> work, Consumer<R> consumer, @Nullable Function<T, Span> place) {
        run(items, Runtime.getRuntime().availableProcessors(), work, consumer, place);
    }

    /** For work that runs in parallel itself: a second item fills the cores that the first leaves idle. */
    public static <T, R> void overlapping(List<T> items, Function<T, R> work, Consumer<R> consumer) {
        run(items, 2, work, consumer, null);
    }

    private static <T, R> void run(
            List<T> items,
            int mostThreads,
            Function<T, R> work,
            Consumer<R> consumer,
            @Nullable Function<T, Span> place) {
        int threads = Math.max(1, Math.min(items.size(), mostThreads));
        ExecutorService pool = Executors.newFixedThreadPool(threads, Parallel::thread);
        try {
            Deque<Task<T, R>> waiting = new ArrayDeque<>();
            for (T item : items) {
                Task<T, R> task = new Task<>(item, new FutureTask<>(() -> work.apply(item)));
                pool.execute(task);
                waiting.add(task);
                if (waiting.size() > threads * 2) {
                    consumer.accept(await(waiting.remove(), place));
                }
            }
            while (!waiting.isEmpty()) {
                consumer.accept(await(waiting.remove(), place));
            }
        } finally {
            pool.shutdownNow();
        }
    }

    private static final class Task<T, R> implements Runnable {
        private final T item;
        private final FutureTask<R> result;
        private volatile @Nullable Thread worker;
        private long usedAtFirstLook = -1;

        Task(T item, FutureTask<R> result) {
            this.item = item;
            this.result = result;
        }

        @Override
        public void run() {
            worker = Thread.currentThread();
            result.run();
        }

        boolean isOverdue() {
            Thread thread = worker;
            long used =
                    thread == null ? -1 : ManagementFactory.getThreadMXBean().getThreadCpuTime(thread.getId());
            if (usedAtFirstLook < 0) {
                usedAtFirstLook = used;
            }
            return TimeUnit.NANOSECONDS.toSeconds(used - usedAtFirstLook) - GRACE_SECONDS >= Limit.SECONDS.maximum();
        }
    }

    private static <T, R> R await(Task<T, R> task, @Nullable Function<T, Span> place) {
        try {
            while (place != null) {
                try {
                    return task.result.get(1, TimeUnit.SECONDS);
                } catch (TimeoutException stillAtWork) {
                    if (task.isOverdue()) {
                        throw Limit.SECONDS
                                .exceeded()
                                .orAt(place.apply(task.item))
                                .note("the run stops here");
                    }
                }
            }
            return task.result.get();
        } catch (InterruptedException interrupted) {
            Thread.currentThread().interrupt();
            throw Fault.usage("interrupted");
        } catch (ExecutionException failed) {
            if (failed.getCause() instanceof Error error) {
                throw error;
            }
            throw failed.getCause() instanceof RuntimeException unchecked
                    ? unchecked
                    : new IllegalStateException(failed);
        }
    }
}
