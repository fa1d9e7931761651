package dev.stackc.compiler;

import dev.stackc.template.Trace;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * Results of work on one target under changing switches. One serves again wherever the switches that it read have the same
 * values. Safe to share between threads.
 */
final class ReadCache<V> {
    /** Of each piece of work. Rendered files are large, and each lookup goes through them all. */
    private static final int MOST_KEPT = 128;

    private final Map<String, Deque<Kept<V>>> kept = new HashMap<>();
    private final Set<String> done = new HashSet<>();

    /** A result, what its work did beside, and the values of the switches among what it read. */
    record Kept<V>(V result, Trace trace, Map<String, String> switches) {
        boolean serves(Map<String, String> now) {
            for (Map.Entry<String, String> read : switches.entrySet()) {
                if (!read.getValue().equals(now.get(read.getKey()))) {
                    return false;
                }
            }
            return switches.size() == read(trace, now).size();
        }
    }

    private static Map<String, String> read(Trace trace, Map<String, String> switches) {
        Map<String, String> read = new TreeMap<>(switches);
        read.keySet().retainAll(trace.reads().keySet());
        return read;
    }

    synchronized @Nullable Kept<V> find(String work, Map<String, String> switches) {
        for (Kept<V> earlier : kept.getOrDefault(work, new ArrayDeque<>())) {
            if (earlier.serves(switches)) {
                return earlier;
            }
        }
        return null;
    }

    /** A null result is counted and not kept; nor is one that no other combination could use. */
    synchronized void add(String work, @Nullable V result, Trace trace, Map<String, String> switches) {
        Map<String, String> read = read(trace, switches);
        done.add(work + read);
        if (result != null && read.size() < switches.size() && find(work, switches) == null) {
            Deque<Kept<V>> results = kept.computeIfAbsent(work, first -> new ArrayDeque<>());
            results.addFirst(new Kept<>(result, trace, read));
            if (results.size() > MOST_KEPT) {
                results.removeLast();
            }
        }
    }

    /** Lets go of the result that read all the switches in a trace, for a caller that will not come to their values again. */
    synchronized void forget(String work, Trace trace, Map<String, String> switches) {
        Map<String, String> read = read(trace, switches);
        kept.getOrDefault(work, new ArrayDeque<>())
                .removeIf(earlier -> earlier.switches().equals(read));
    }

    /** How many different pieces of work there were, which no race between threads changes. */
    synchronized int count() {
        return done.size();
    }
}
