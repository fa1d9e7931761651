package dev.stackc.check.heat;

import dev.stackc.source.Cycles;
import dev.stackc.stack.heat.rule.HeatCycle;
import java.util.Collection;
import java.util.HashSet;
import java.util.Set;

/** Finds resources that wait for each other. */
final class CycleCheck {
    private CycleCheck() {}

    /** One wrong dependency often closes several cycles, so those that return to the same resources count as one. */
    static void check(Collection<Resource> resources, Site site) {
        Set<Resource> blamed = new HashSet<>();
        Cycles.find(resources, Resource::dependencies, (cycle, place) -> {
            if (!blamed.contains(cycle.get(0))) {
                blamed.addAll(cycle);
                site.report(
                        HeatCycle.RULE,
                        place,
                        "resources depend on each other: " + Cycles.describe(cycle, Resource::name));
            }
        });
    }
}
