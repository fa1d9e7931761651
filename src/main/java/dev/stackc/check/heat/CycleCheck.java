package dev.stackc.check.heat;

import dev.stackc.source.Span;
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

/** Finds resources that wait for each other. The search keeps its own stack, since a chain may be long. */
final class CycleCheck {
    private static final int MOST_NAMES_SHOWN = 12;

    private final Site site;
    private final Set<Resource> seen = new HashSet<>();
    private final List<Resource> path = new ArrayList<>();
    private final Map<Resource, Integer> depthOnPath = new HashMap<>();
    private final Deque<Iterator<Map.Entry<Resource, Span>>> pending = new ArrayDeque<>();
    private final Set<Resource> blamed = new HashSet<>();

    private CycleCheck(Site site) {
        this.site = site;
    }

    static void check(Collection<Resource> resources, Site site) {
        CycleCheck check = new CycleCheck(site);
        for (Resource resource : resources) {
            check.enter(resource);
            check.search();
        }
    }

    private void enter(Resource resource) {
        if (seen.add(resource)) {
            depthOnPath.put(resource, path.size());
            path.add(resource);
            pending.addLast(resource.dependencies().entrySet().iterator());
        }
    }

    private void search() {
        while (!pending.isEmpty()) {
            if (!pending.getLast().hasNext()) {
                pending.removeLast();
                depthOnPath.remove(path.remove(path.size() - 1));
                continue;
            }
            Map.Entry<Resource, Span> edge = pending.getLast().next();
            Integer depth = depthOnPath.get(edge.getKey());
            if (depth == null) {
                enter(edge.getKey());
            } else if (!blamed.contains(edge.getKey())) {
                report(path.subList(depth, path.size()), edge.getValue());
            }
        }
    }

    /** One wrong dependency often closes several cycles, so those that return to the same resources count as one. */
    private void report(List<Resource> cycle, Span place) {
        List<Resource> shown = cycle.subList(0, Math.min(cycle.size(), MOST_NAMES_SHOWN));
        blamed.addAll(shown);
        StringBuilder names = new StringBuilder();
        for (Resource resource : shown) {
            names.append(resource.name()).append(" -> ");
        }
        names.append(shown.size() < cycle.size() ? "... -> " : "")
                .append(cycle.get(0).name());
        site.report(HeatRule.CYCLE, place, "resources depend on each other: " + names);
    }
}
