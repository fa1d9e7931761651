package dev.stackc.check.suite;

import dev.stackc.check.Kind;
import dev.stackc.check.cloudformation.CloudFormationRules;
import dev.stackc.check.deploy.DeployRules;
import dev.stackc.check.estate.EstateRules;
import dev.stackc.check.heat.HeatRules;
import dev.stackc.check.review.ReviewRules;
import dev.stackc.playbook.PlaybookRules;
import dev.stackc.policy.Policy;
import dev.stackc.policy.rule.PolicyInvalid;
import dev.stackc.policy.rule.PolicyUndecided;
import dev.stackc.source.Diagnostic;
import dev.stackc.source.Resources;
import dev.stackc.source.Rule;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The registry: every rule that a project may set, ignore or look up. */
public final class Rules {
    private Rules() {}

    /** In the order of the manual. */
    public static List<Rule> all() {
        // A set, since a check of the resolved stack may serve both platforms.
        Set<Rule> rules = new LinkedHashSet<>(CoreRules.all());
        rules.addAll(ValueRules.all());
        rules.addAll(PlaybookRules.all());
        rules.addAll(HeatRules.all());
        rules.addAll(CloudFormationRules.all());
        for (Kind kind : Kind.values()) {
            rules.addAll(Validators.of(kind).rules());
        }
        rules.add(PolicyUndecided.RULE);
        rules.addAll(ReviewRules.all());
        rules.addAll(EstateRules.all());
        rules.addAll(DeployRules.all());
        return List.copyOf(rules);
    }

    /** An id mostly starts with the kind that reports it, whose rules are then the only ones to be loaded. */
    public static @Nullable Rule named(String id) {
        String topic = id.substring(0, Math.max(0, id.indexOf('/')));
        Rule rule = find(
                id,
                switch (topic) {
                    case "heat" -> HeatRules.all();
                    case "cloudformation" -> CloudFormationRules.all();
                    case "policy" -> List.of(PolicyUndecided.RULE, PolicyInvalid.RULE);
                    default ->
                        Kind.labels().contains(topic)
                                ? Validators.of(Kind.named(topic)).rules()
                                : ValueRules.all();
                });
        return rule != null || topic.equals("policy") ? rule : find(id, all());
    }

    private static @Nullable Rule find(String id, List<Rule> rules) {
        for (Rule rule : rules) {
            if (rule.id().equals(id)) {
                return rule;
            }
        }
        return null;
    }

    /** Whether the rule's faults leave nothing to go on with. */
    public static boolean isCore(String id) {
        return find(id, CoreRules.all()) != null;
    }

    /** Whether a warning fails {@code --strict} in a version 1 project: those of that format's release and of {@code --policies} do. */
    public static boolean failsVersionOne(Diagnostic warning) {
        return isEnforced(warning)
                || ("\n" + Resources.text(Rules.class, "version-1.txt")).contains("\n" + warning.rule() + "\n");
    }

    /** Whether it is a finding of {@code --policies}, which nothing may switch off or soften. */
    public static boolean isEnforced(Diagnostic finding) {
        return finding.notes().contains(Policy.ENFORCED);
    }
}
