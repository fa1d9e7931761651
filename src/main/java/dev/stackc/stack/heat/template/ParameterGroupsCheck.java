package dev.stackc.stack.heat.template;

import dev.stackc.document.ListNode;
import dev.stackc.document.MapNode;
import dev.stackc.document.Node;
import dev.stackc.source.Wording;
import dev.stackc.stack.heat.rule.HeatParameter;
import dev.stackc.stack.heat.rule.HeatStructure;
import dev.stackc.stack.heat.rule.HeatUnknownParameter;
import java.util.HashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Checks that {@code parameter_groups} names each parameter at most once, and nothing else. */
final class ParameterGroupsCheck {
    private ParameterGroupsCheck() {}

    static void check(MapNode.@Nullable Entry section, Set<String> parameters, HeatFindings findings) {
        if (section == null || !section.value().toValue().truthy()) {
            return;
        }
        if (!(section.value() instanceof ListNode groups)) {
            Keys.wrongType(section, "a list", HeatStructure.RULE, findings);
            return;
        }
        Set<String> grouped = new HashSet<>();
        for (Node group : groups.items()) {
            if (!(group.get("parameters") instanceof ListNode names)) {
                findings.add(HeatStructure.RULE, group.span(), "a parameter group needs a list of \"parameters\"");
                continue;
            }
            for (Node item : names.items()) {
                String name = item.toValue().str();
                if (!parameters.contains(name) && !Parameter.PSEUDO.contains(name)) {
                    String message = Wording.quote(name) + " is not a parameter of this template";
                    findings.missing(HeatUnknownParameter.RULE, item.span(), message, name, parameters);
                } else if (!grouped.add(name)) {
                    findings.add(HeatParameter.RULE, item.span(), Wording.quote(name) + " is in a group already");
                }
            }
        }
    }
}
