package dev.stackc.compiler;

import dev.stackc.source.Fault;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.function.Consumer;
import java.util.function.Function;

/** Runs work on all cores, while the results come in a fixed order and only a few wait in memory. */
public final class Parallel {
    /** Room for the deepest input that the limits allow; untouched stack costs no memory. */
    private static final long STACK_BYTES = 256L << 20;

    private Parallel() {}

    /** A thread whose stack is large enough for any render. */
    public static Thread thread(Runnable work) {
        Thread thread = new Thread(null, work, "stackc", STACK_BYTES);
        thread.setDaemon(true);
        return thread;
    }

    /** The consumer runs on the calling thread. */
    public static <T, R> void inOrder(List<T> items, Function<T, R> work, Consumer<R> consumer) {
        int threads = Math.max(1, Math.min(items.size(), Runtime.getRuntime().availableProcessors()));
        ExecutorService pool = Executors.newFixedThreadPool(threads, Parallel::thread);
        try {
            Deque<Future<R>> waiting = new ArrayDeque<>();
            for (T item : items) {
                waiting.add(pool.submit(() -> work.apply(item)));
                if (waiting.size() > threads * 2) {
                    consumer.accept(await(waiting.remove()));
                }
            }
            while (!waiting.isEmpty()) {
                consumer.accept(await(waiting.remove()));
            }
        } finally {
            pool.shutdownNow();
        }
    }

    private static <R> R await(Future<R> result) {
        try {
            return result.get();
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
