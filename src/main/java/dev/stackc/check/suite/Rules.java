package dev.stackc.check.suite;

import dev.stackc.check.ReviewRule;
import dev.stackc.check.cloudconfig.CloudConfigRule;
import dev.stackc.check.cloudformation.CloudFormationRule;
import dev.stackc.check.heat.HeatRule;
import dev.stackc.check.inventory.InventoryRule;
import dev.stackc.check.plain.PlainRule;
import dev.stackc.check.schema.SchemaRule;
import dev.stackc.document.DocumentRule;
import dev.stackc.source.Rule;
import dev.stackc.value.ValueRule;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** Every rule that a project may set, ignore or look up. */
public final class Rules {
    private Rules() {}

    /** The rules whose severity can be set. Those of {@link CoreRule} cannot. */
    public static List<Rule> adjustable() {
        List<Rule> rules = new ArrayList<>();
        Collections.addAll(rules, ValueRule.values());
        Collections.addAll(rules, DocumentRule.values());
        Collections.addAll(rules, HeatRule.values());
        Collections.addAll(rules, CloudFormationRule.values());
        Collections.addAll(rules, CloudConfigRule.values());
        Collections.addAll(rules, InventoryRule.values());
        Collections.addAll(rules, PlainRule.values());
        Collections.addAll(rules, SchemaRule.values());
        Collections.addAll(rules, ReviewRule.values());
        return rules;
    }
}
