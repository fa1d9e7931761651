package dev.stackc.check.suite;

import dev.stackc.check.Kind;
import dev.stackc.check.cloudformation.CloudFormationRules;
import dev.stackc.check.deploy.DeployRules;
import dev.stackc.check.estate.EstateRules;
import dev.stackc.check.heat.HeatRules;
import dev.stackc.check.review.ReviewRules;
import dev.stackc.playbook.PlaybookRules;
import dev.stackc.policy.Policy;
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

    public static @Nullable Rule named(String id) {
        for (Rule rule : all()) {
            if (rule.id().equals(id)) {
                return rule;
            }
        }
        return null;
    }

    /** Whether the rule's faults leave nothing to go on with. */
    public static boolean isCore(String id) {
        for (Rule rule : CoreRules.all()) {
            if (rule.id().equals(id)) {
                return true;
            }
        }
        return false;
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
