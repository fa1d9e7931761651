package dev.stackc.check.heat;

import dev.stackc.document.MapNode;
import dev.stackc.document.ScalarNode;
import dev.stackc.source.Placeholder;
import dev.stackc.source.Rule;
import dev.stackc.source.Wording;
import dev.stackc.stack.heat.rule.HeatUnusedCondition;
import dev.stackc.stack.heat.rule.HeatUnusedParameter;
import dev.stackc.stack.heat.rule.HeatUnusedSecurityGroup;
import java.util.HashSet;
import java.util.Set;

/** Warns of parameters, conditions and security groups that nothing uses, not even a part that is switched off. */
final class UnusedCheck {
    private static final String GROUP = "OS::Neutron::SecurityGroup";

    private UnusedCheck() {}

    static void check(StackInstance stack, Findings findings) {
        for (Parameter parameter : stack.template().parameters().values()) {
            if (!stack.readParameters().contains(parameter.name().text())) {
                report(HeatUnusedParameter.RULE, "parameter", parameter.name(), findings);
            }
        }
        for (MapNode.Entry condition : stack.template().conditions().values()) {
            if (!stack.conditions().isUsed(condition.name())) {
                report(HeatUnusedCondition.RULE, "condition", condition.key(), findings);
            }
        }
        Set<String> mentioned = null;
        for (Resource resource : stack.resources().values()) {
            if (resource.is(GROUP) && !hasUser(resource, stack)) {
                mentioned = mentioned == null ? mentions(stack) : mentioned;
                Term name = resource.properties().get("name");
                if (name == null
                        || !mentioned.contains(TextFunctions.printed(name).text())) {
                    report(
                            HeatUnusedSecurityGroup.RULE,
                            "security group",
                            resource.definition().name(),
                            findings);
                }
            }
        }
    }

    /** A group's own rules do not put it to use. */
    private static boolean hasUser(Resource group, StackInstance stack) {
        for (String name : group.users()) {
            Resource user = stack.resources().get(name);
            boolean ownRule = user != null
                    && user.is("OS::Neutron::SecurityGroupRule")
                    && user.properties().get("security_group") instanceof Term.Reference reference
                    && reference.target().equals(group);
            if (!ownRule) {
                return true;
            }
        }
        return false;
    }

    /** The strings that the other resources hold, since a group can be attached by its name. */
    private static Set<String> mentions(StackInstance stack) {
        Set<String> strings = new HashSet<>();
        for (Resource resource : stack.resources().values()) {
            if (!resource.is(GROUP)) {
                collect(resource.properties(), strings);
            }
        }
        return strings;
    }

    private static void collect(Term term, Set<String> strings) {
        if (term instanceof Term.Scalar scalar) {
            strings.add(scalar.value().str());
        } else if (term instanceof Term.Unknown unknown && unknown.shape() == Shape.STRING) {
            strings.add(Placeholder.UNKNOWN);
        }
        for (Term item : term.items()) {
            collect(item, strings);
        }
        for (Term.Field field : term.fields().values()) {
            collect(field.value(), strings);
        }
    }

    private static void report(Rule rule, String kind, ScalarNode name, Findings findings) {
        findings.add(rule, name.span(), "nothing uses the " + kind + " " + Wording.quote(name.text()));
    }
}
