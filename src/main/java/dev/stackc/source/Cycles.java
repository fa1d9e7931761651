package dev.stackc.source;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Function;

/** Finds cycles in a directed graph. The search keeps its own stack, since a chain may be as long as the document. */
public final class Cycles {
    private static final int MOST_NAMES_SHOWN = 12;

    private Cycles() {}

    /**
     * Calls back for each edge that closes a cycle, with a view of the nodes from the edge's target to its source.
     *
     * @param edges for a node, the nodes that it leads to, each with what to blame for that
     */
    public static <N, E> void find(Collection<N> nodes, Function<N, Map<N, E>> edges, BiConsumer<List<N>, E> found) {
        Set<N> seen = new HashSet<>();
        List<N> path = new ArrayList<>();
        Map<N, Integer> depthOnPath = new HashMap<>();
        Deque<Iterator<Map.Entry<N, E>>> pending = new ArrayDeque<>();
        Consumer<N> enter = node -> {
            if (seen.add(node)) {
                depthOnPath.put(node, path.size());
                path.add(node);
                pending.addLast(edges.apply(node).entrySet().iterator());
            }
        };
        for (N start : nodes) {
            enter.accept(start);
            while (!pending.isEmpty()) {
                if (!pending.getLast().hasNext()) {
                    pending.removeLast();
                    depthOnPath.remove(path.remove(path.size() - 1));
                    continue;
                }
                Map.Entry<N, E> edge = pending.getLast().next();
                Integer depth = depthOnPath.get(edge.getKey());
                if (depth == null) {
                    enter.accept(edge.getKey());
                } else {
                    found.accept(path.subList(depth, path.size()), edge.getValue());
                }
            }
        }
    }

    /** Such as {@code a -> b -> a}. */
    public static <N> String describe(List<N> cycle, Function<N, String> name) {
        StringBuilder text = new StringBuilder();
        for (N node : cycle.subList(0, Math.min(cycle.size(), MOST_NAMES_SHOWN))) {
            text.append(name.apply(node)).append(" -> ");
        }
        return text + (cycle.size() > MOST_NAMES_SHOWN ? "... -> " : "") + name.apply(cycle.get(0));
    }
}
