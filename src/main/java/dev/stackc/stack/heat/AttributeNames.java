package dev.stackc.stack.heat;

import dev.stackc.source.Span;
import dev.stackc.stack.Shape;
import dev.stackc.stack.Term;
import dev.stackc.stack.heat.catalog.ResourceType;
import dev.stackc.stack.heat.rule.HeatFunction;
import dev.stackc.stack.heat.rule.HeatUnknownAttribute;
import java.util.List;
import java.util.Set;

/** Checks that what {@code get_attr} reads exists. */
final class AttributeNames {
    private AttributeNames() {}

    private record Use(HeatResource resource, List<Term> path, Position site) {}

    static void check(HeatResource resource, List<Term> path, Position site) {
        Term first = path.get(0);
        String name = first.text();
        if (!first.mayBe(Shape.STRING)) {
            site.report(
                    Position.Reach.VALIDATED,
                    HeatFunction.RULE,
                    first.span(),
                    "get_attr needs an attribute's name, but this is " + first.describe(),
                    null);
        } else if (name != null) {
            check(resource.implementation(), name, first.span(), site);
            checkMember(new Use(resource, path, site), name);
        }
    }

    /** Groups answer for their members: as {@code resource.0.NAME}, under a collective attribute, or by NAME alone. */
    private static void checkMember(Use use, String name) {
        if (!(use.resource().implementation() instanceof Implementation.Builtin group)) {
            return;
        }
        boolean scaling = group.type().name().equals("OS::Heat::AutoScalingGroup");
        if (!scaling && !group.type().name().equals("OS::Heat::ResourceGroup")) {
            return;
        }
        Term place = use.path().get(0);
        String[] parts = name.split("\\.", 3);
        boolean single = parts.length > 1 && parts[0].equals("resource");
        String attribute;
        if (single && parts.length == 3) {
            attribute = parts[2];
        } else if (single || List.of("attributes", "outputs", "outputs_list").contains(name)) {
            place = use.path().get(use.path().size() > 1 ? 1 : 0);
            attribute = use.path().size() > 1
                            && (single || group.type().attributes().contains(name))
                    ? place.text()
                    : null;
        } else if (group.type().attributes().contains(name)) {
            return;
        } else if (scaling) {
            missing(group.type(), name, place.span(), Position.Reach.RESOLVED, use.site());
            return;
        } else {
            attribute = name;
        }
        for (HeatResource member : use.resource().sampleMembers()) {
            if (attribute != null && !member.position().isDormant()) {
                check(member.implementation(), attribute, place.span(), use.site());
            }
        }
    }

    private static void check(Implementation implementation, String name, Span place, Position site) {
        if (implementation instanceof Implementation.Builtin builtin) {
            if (!builtin.type().hasAnyAttribute()
                    && !builtin.type().attributes().contains(name)) {
                missing(builtin.type(), name, place, Position.Reach.VALIDATED, site);
            }
        } else if (implementation instanceof Implementation.Nested nested) {
            Set<String> outputs = nested.template().outputs().keySet();
            if (!outputs.contains(name) && !name.equals("show") && !name.startsWith("resource.")) {
                String what = "an output of " + nested.template().file().name();
                site.missing(Position.Reach.VALIDATED, HeatUnknownAttribute.RULE, place, what, name, outputs);
            }
        }
    }

    private static void missing(ResourceType type, String name, Span place, Position.Reach needed, Position site) {
        site.missing(
                needed, HeatUnknownAttribute.RULE, place, "an attribute of " + type.name(), name, type.attributes());
    }
}
