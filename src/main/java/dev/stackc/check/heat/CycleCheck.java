package dev.stackc.check.heat;

import dev.stackc.source.Cycles;
import dev.stackc.source.Span;
import dev.stackc.stack.Resource;
import dev.stackc.stack.heat.HeatResource;
import dev.stackc.stack.heat.Position;
import dev.stackc.stack.heat.rule.HeatCycle;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Finds resources that wait for each other. */
public final class CycleCheck {
    private CycleCheck() {}

    /** One wrong dependency often closes several cycles, so those that return to the same resources count as one. */
    static void check(Collection<HeatResource> resources, Position site) {
        Set<Resource> blamed = new HashSet<>();
        Cycles.find(List.<Resource>copyOf(resources), CycleCheck::sureDependencies, (cycle, place) -> {
            if (!blamed.contains(cycle.get(0))) {
                blamed.addAll(cycle);
                site.report(
                        HeatCycle.RULE,
                        place,
                        "resources depend on each other: " + Cycles.describe(cycle, Resource::name));
            }
        });
    }

    private static Map<Resource, Span> sureDependencies(Resource resource) {
        Map<Resource, Span> sure = new LinkedHashMap<>();
        for (Map.Entry<Resource, Resource.Dependency> each :
                resource.dependencies().entrySet()) {
            if (each.getValue().certain()) {
                sure.put(each.getKey(), each.getValue().place());
            }
        }
        return sure;
    }
}
