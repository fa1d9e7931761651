package dev.stackc.check.heat;

import dev.stackc.document.MapNode;
import dev.stackc.source.Placeholder;
import dev.stackc.source.Rule;
import dev.stackc.source.Span;
import dev.stackc.source.Wording;
import dev.stackc.stack.Shape;
import dev.stackc.stack.Term;
import dev.stackc.stack.heat.HeatResource;
import dev.stackc.stack.heat.HeatStack;
import dev.stackc.stack.heat.rule.HeatUnusedCondition;
import dev.stackc.stack.heat.rule.HeatUnusedParameter;
import dev.stackc.stack.heat.rule.HeatUnusedSecurityGroup;
import dev.stackc.stack.heat.template.HeatFindings;
import dev.stackc.stack.heat.template.Parameter;
import java.util.HashSet;
import java.util.Set;

/** Warns of parameters, conditions and security groups that nothing uses, not even a part that is switched off. */
public final class UnusedCheck {
    private static final String GROUP = "OS::Neutron::SecurityGroup";

    private UnusedCheck() {}

    static void check(HeatStack stack, HeatFindings findings) {
        for (Parameter parameter : stack.template().parameters().values()) {
            // Without the whole deployment, an environment or a parent template may be what needs it declared.
            if (stack.inputs().complete()
                    && !stack.readsParameter(parameter.name().text())) {
                report(
                        HeatUnusedParameter.RULE,
                        "parameter",
                        parameter.name().text(),
                        parameter.name().span(),
                        findings);
            }
        }
        for (MapNode.Entry condition : stack.template().conditions().values()) {
            if (!stack.usesCondition(condition.name())) {
                report(
                        HeatUnusedCondition.RULE,
                        "condition",
                        condition.name(),
                        condition.key().span(),
                        findings);
            }
        }
        Set<String> mentioned = null;
        for (HeatResource resource : stack.resources()) {
            if (resource.is(GROUP) && !hasUser(resource, stack)) {
                mentioned = mentioned == null ? mentions(stack) : mentioned;
                Term name = resource.properties().get("name");
                if (name == null
                        || !mentioned.contains(
                                name instanceof Term.Scalar text ? text.value().str() : Placeholder.UNKNOWN)) {
                    report(HeatUnusedSecurityGroup.RULE, "security group", resource.name(), resource.span(), findings);
                }
            }
        }
    }

    /** A group's own rules do not put it to use. */
    private static boolean hasUser(HeatResource group, HeatStack stack) {
        for (String name : group.users()) {
            HeatResource user = stack.resource(name);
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
    private static Set<String> mentions(HeatStack stack) {
        Set<String> strings = new HashSet<>();
        for (HeatResource resource : stack.resources()) {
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

    private static void report(Rule rule, String kind, String name, Span span, HeatFindings findings) {
        findings.add(rule, span, "nothing uses the " + kind + " " + Wording.quote(name));
    }
}
