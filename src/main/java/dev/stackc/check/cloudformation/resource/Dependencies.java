package dev.stackc.check.cloudformation.resource;

import dev.stackc.check.cloudformation.index.DeclaredResource;
import dev.stackc.check.cloudformation.index.IndexedTemplate;
import dev.stackc.check.cloudformation.index.Uses;
import dev.stackc.check.cloudformation.rule.resource.CloudFormationConditionalDependency;
import dev.stackc.check.cloudformation.rule.resource.CloudFormationCycle;
import dev.stackc.check.cloudformation.value.ValueCheck;
import dev.stackc.document.Node;
import dev.stackc.source.Cycles;
import dev.stackc.source.Span;
import dev.stackc.source.Wording;
import dev.stackc.stack.cloudformation.template.Section;
import dev.stackc.stack.cloudformation.template.WrittenValues;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Cycles among resources and among conditions, and waiting for a resource that may not exist. */
public final class Dependencies {
    private Dependencies() {}

    public static void check(IndexedTemplate template, Uses uses) {
        cycles(Section.RESOURCES, template, uses);
        cycles(Section.CONDITIONS, template, uses);
        for (DeclaredResource resource : template.resources()) {
            for (Node name : WrittenValues.oneOrMany(resource.body().get("DependsOn"))) {
                DeclaredResource awaited = template.resource(name.string());
                String condition = awaited == null ? null : awaited.condition();
                if (condition != null && canExistWithout(resource, condition, template)) {
                    template.findings()
                            .report(
                                    CloudFormationConditionalDependency.RULE,
                                    name,
                                    ValueCheck.described(name) + " does not exist when " + Wording.quote(condition)
                                            + " is false, but " + Wording.quote(resource.name()) + " does");
                }
            }
        }
    }

    private static boolean canExistWithout(DeclaredResource resource, String condition, IndexedTemplate template) {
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

    private static void cycles(Section section, IndexedTemplate template, Uses uses) {
        Map<String, Map<String, Uses.Use>> edges = new LinkedHashMap<>();
        for (Uses.Use use : uses.of(section)) {
            if (use.from() == section && !isOwnMetadata(use, template)) {
                edges.computeIfAbsent(use.owner(), unseen -> new LinkedHashMap<>())
                        .putIfAbsent(use.name(), use);
            }
        }
        Set<String> reported = new HashSet<>();
        Cycles.find(edges.keySet(), name -> edges.getOrDefault(name, Map.of()), (cycle, use) -> {
            if (!reported.contains(use.name()) && !reported.contains(use.owner())) {
                reported.addAll(cycle);
                String message = section.noun + " " + Wording.quote(use.name()) + " depends on itself: "
                        + Cycles.describe(cycle, name -> name);
                template.findings().report(CloudFormationCycle.RULE, use.node(), message);
            }
        });
    }

    /** Metadata is resolved when it is read, so a resource may name itself there. */
    private static boolean isOwnMetadata(Uses.Use use, IndexedTemplate template) {
        DeclaredResource owner = use.owner().equals(use.name()) ? template.resource(use.owner()) : null;
        Node metadata = owner == null ? null : owner.body().get("Metadata");
        Span span = use.node().span();
        Span written = span.file().equals(template.file()) ? span : span.producer();
        return metadata != null && written != null && metadata.span().contains(written);
    }
}
