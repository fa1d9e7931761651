package dev.stackc.check.cloudformation.resource;

import dev.stackc.check.cloudformation.index.DeclaredResource;
import dev.stackc.check.cloudformation.index.IndexedTemplate;
import dev.stackc.check.cloudformation.index.Uses;
import dev.stackc.check.cloudformation.rule.resource.CloudFormationConditionalDependency;
import dev.stackc.check.cloudformation.rule.resource.CloudFormationConditionalReference;
import dev.stackc.check.cloudformation.rule.resource.CloudFormationCycle;
import dev.stackc.document.Node;
import dev.stackc.document.ScalarNode;
import dev.stackc.source.Cycles;
import dev.stackc.source.Span;
import dev.stackc.source.Wording;
import dev.stackc.stack.cloudformation.template.Section;
import dev.stackc.stack.cloudformation.template.WrittenValues;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Cycles among resources and among conditions, and naming a resource that may not exist. */
public final class Dependencies {
    private Dependencies() {}

    public static void check(IndexedTemplate template, Uses uses) {
        cycles(Section.RESOURCES, template, uses);
        cycles(Section.CONDITIONS, template, uses);
        ConditionLogic logic = null;
        for (Uses.Use use : uses.of(Section.RESOURCES)) {
            DeclaredResource named = template.resource(use.name());
            String needed = named == null ? null : named.condition();
            Node user = template.declaration(use.from(), use.owner());
            if (needed == null || user == null) {
                continue;
            }
            List<Uses.Guard> outcomes = new ArrayList<>(use.guards());
            if (user.get("Condition") instanceof ScalarNode own) {
                outcomes.add(new Uses.Guard(own.text(), true));
            }
            if (!outcomes.contains(new Uses.Guard(needed, true))) {
                outcomes.add(new Uses.Guard(needed, false));
                logic = logic == null ? new ConditionLogic(template) : logic;
                if (logic.canHold(outcomes)) {
                    absent(
                            use,
                            needed,
                            WrittenValues.oneOrMany(user.get("DependsOn")).contains(use.node()),
                            template);
                }
            }
        }
    }

    private static void absent(Uses.Use use, String condition, boolean awaited, IndexedTemplate template) {
        template.findings()
                .report(
                        awaited ? CloudFormationConditionalDependency.RULE : CloudFormationConditionalReference.RULE,
                        use.node(),
                        Wording.quote(use.name()) + " does not exist when " + Wording.quote(condition)
                                + " is false, but " + Wording.quote(use.owner()) + " does",
                        awaited
                                ? null
                                : "guard this with Fn::If, or give " + Wording.quote(use.owner())
                                        + " the condition too");
    }

    private static void cycles(Section section, IndexedTemplate template, Uses uses) {
        Map<String, Map<String, Uses.Use>> edges = new LinkedHashMap<>();
        for (Uses.Use use : uses.of(section)) {
            // Such a SAM resource becomes several, of which only some wait for what it names.
            DeclaredResource user = section == Section.RESOURCES ? template.resource(use.owner()) : null;
            if (use.from() == section && !isOwnMetadata(use, template) && (user == null || !user.isServerless())) {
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
