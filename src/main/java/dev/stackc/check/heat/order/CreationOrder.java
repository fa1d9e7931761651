package dev.stackc.check.heat.order;

import dev.stackc.check.heat.network.NetworkUse;
import dev.stackc.check.heat.network.NeutronValues;
import dev.stackc.source.Budget;
import dev.stackc.stack.ResolvedStack;
import dev.stackc.stack.Resource;
import dev.stackc.stack.heat.HeatResource;
import dev.stackc.stack.heat.HeatStack;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What Heat creates before what: by written dependencies, and by those that its types add within one template. */
final class CreationOrder {
    private final Budget budget;
    private final Map<Resource, Set<Resource>> followers = new HashMap<>();
    private final Map<Resource, List<Resource>> dependents = new HashMap<>();
    private final Set<ResolvedStack> indexed = new HashSet<>();

    /** Two resources, or the nested stacks and groups around them, that stand side by side. */
    record Siblings(HeatResource later, HeatResource earlier) {}

    CreationOrder(Budget budget) {
        this.budget = budget;
    }

    /** Where a dependency is wanted so that one comes after the other; null where it does, or may. */
    @Nullable
    Siblings gap(Resource later, Resource earlier) {
        List<HeatResource> late = lineage(later);
        List<HeatResource> early = lineage(earlier);
        for (int level = 0; level < Math.min(late.size(), early.size()); level++) {
            HeatResource first = early.get(level);
            if (!late.get(level).equals(first)) {
                // Members cannot name each other, and those of a chain go one by one.
                boolean members = level > 0 && early.get(level - 1).role() == Resource.Role.GROUP;
                return members || followers(first).contains(late.get(level))
                        ? null
                        : new Siblings(late.get(level), first);
            }
        }
        return null;
    }

    private static List<HeatResource> lineage(Resource resource) {
        List<HeatResource> lineage = new ArrayList<>();
        for (HeatResource step = (HeatResource) resource; step != null; step = step.parent()) {
            lineage.add(0, step);
        }
        return lineage;
    }

    private Set<Resource> followers(HeatResource first) {
        Set<Resource> found = followers.get(first);
        if (found == null) {
            index(first.stack());
            found = new HashSet<>();
            Deque<Resource> waiting = new ArrayDeque<>(List.of(first));
            while (!waiting.isEmpty()) {
                for (Resource next : dependents.getOrDefault(waiting.remove(), List.of())) {
                    budget.spend(1);
                    if (found.add(next)) {
                        waiting.add(next);
                    }
                }
            }
            followers.put(first, found);
        }
        return found;
    }

    private void index(HeatStack stack) {
        if (!indexed.add(stack)) {
            return;
        }
        List<Resource> resources = new ArrayList<>();
        for (Resource resource : stack.resources()) {
            if (resource.presence().mayBeCreated()) {
                resources.add(resource);
                for (Resource awaited : resource.dependencies().keySet()) {
                    link(resource, awaited);
                }
            }
        }
        Map<Object, List<Resource>> subnets = NetworkUse.subnetsByNetwork(resources);
        for (NetworkUse use : NetworkUse.in(resources)) {
            // A port or a server waits for its network's subnets, and a server that names no network for them all.
            Object network = NeutronValues.identity(use.holder(), "network");
            for (List<Resource> some :
                    network == null ? subnets.values() : List.of(subnets.getOrDefault(network, List.of()))) {
                for (Resource subnet :
                        network != null || use.owner().is(NeutronValues.SERVER) ? some : List.<Resource>of()) {
                    link(use.owner(), subnet);
                }
            }
        }
    }

    private void link(Resource later, Resource earlier) {
        budget.spend(1);
        dependents.putIfAbsent(earlier, new ArrayList<>());
        dependents.get(earlier).add(later);
    }
}
