package dev.stackc.check.cloudformation;

import dev.stackc.document.Node;
import dev.stackc.source.Span;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Cycles among resources and among conditions, and waiting for a resource that may not exist. */
final class Dependencies {
    private Dependencies() {}

    static void check(StackTemplate template, Uses uses) {
        cycles(Section.RESOURCES, template, uses);
        cycles(Section.CONDITIONS, template, uses);
        for (Resource resource : template.resources()) {
            for (Node name : Values.oneOrMany(resource.body().get("DependsOn"))) {
                Resource awaited = template.resource(name.string());
                String condition = awaited == null ? null : awaited.condition();
                if (condition != null && canExistWithout(resource, condition, template)) {
                    template.findings()
                            .report(
                                    CloudFormationRule.CONDITIONAL_DEPENDENCY,
                                    name,
                                    TypeKeyword.described(name) + " does not exist when " + Findings.quoted(condition)
                                            + " is false, but " + Findings.quoted(resource.name()) + " does");
                }
            }
        }
    }

    private static boolean canExistWithout(Resource resource, String condition, StackTemplate template) {
        String own = resource.condition();
        if (condition.equals(own)) {
            return false;
        }
        for (Map<String, Boolean> outcome :
                ConditionLogic.outcomes(own == null ? List.of(condition) : List.of(condition, own), template)) {
            if (!outcome.getOrDefault(condition, true) && outcome.getOrDefault(own, true)) {
                return true;
            }
        }
        return false;
    }

    /** A search in depth with a stack of its own, since a chain may be as long as the template. */
    private static void cycles(Section section, StackTemplate template, Uses uses) {
        Map<String, List<Uses.Use>> edges = new LinkedHashMap<>();
        for (Uses.Use use : uses.of(section)) {
            if (use.from() == section && !isOwnMetadata(use, template)) {
                edges.computeIfAbsent(use.owner(), unseen -> new ArrayList<>()).add(use);
            }
        }
        Set<String> seen = new HashSet<>();
        Set<String> reported = new HashSet<>();
        for (Map.Entry<String, List<Uses.Use>> start : edges.entrySet()) {
            if (!seen.add(start.getKey())) {
                continue;
            }
            List<String> path = new ArrayList<>(List.of(start.getKey()));
            Set<String> onPath = new HashSet<>(path);
            List<Iterator<Uses.Use>> pending =
                    new ArrayList<>(List.of(start.getValue().iterator()));
            while (!path.isEmpty()) {
                int last = path.size() - 1;
                if (!pending.get(last).hasNext()) {
                    onPath.remove(path.remove(last));
                    pending.remove(last);
                    continue;
                }
                Uses.Use use = pending.get(last).next();
                if (seen.add(use.name())) {
                    path.add(use.name());
                    onPath.add(use.name());
                    pending.add(edges.getOrDefault(use.name(), List.of()).iterator());
                } else if (onPath.contains(use.name())
                        && !reported.contains(use.name())
                        && !reported.contains(use.owner())) {
                    List<String> cycle = path.subList(path.indexOf(use.name()), path.size());
                    reported.addAll(cycle);
                    template.findings()
                            .report(
                                    CloudFormationRule.CYCLE,
                                    use.node(),
                                    section.noun + " " + Findings.quoted(use.name()) + " depends on itself: "
                                            + String.join(" -> ", cycle) + " -> " + use.name());
                }
            }
        }
    }

    /** Metadata is resolved when it is read, so a resource may name itself there. */
    private static boolean isOwnMetadata(Uses.Use use, StackTemplate template) {
        Resource owner = use.owner().equals(use.name()) ? template.resource(use.owner()) : null;
        Node metadata = owner == null ? null : owner.body().get("Metadata");
        Span span = use.node().span();
        Span written = span.file().equals(template.file()) ? span : span.producer();
        return metadata != null && written != null && metadata.span().contains(written);
    }
}
