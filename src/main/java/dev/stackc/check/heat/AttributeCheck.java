package dev.stackc.check.heat;

import dev.stackc.source.Span;
import dev.stackc.stack.heat.rule.HeatFunction;
import dev.stackc.stack.heat.rule.HeatUnknownAttribute;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** Checks what {@code get_attr} reads, once the members of all groups are known. */
final class AttributeCheck {
    private final List<Use> uses = new ArrayList<>();

    private record Use(Resource resource, List<Term> path, Site site) {}

    void add(Resource resource, List<Term> path, Site site) {
        uses.add(new Use(resource, path, site));
    }

    void check() {
        for (Use use : uses) {
            Term first = use.path().get(0);
            String name = first.text();
            Implementation implementation = use.resource().implementation();
            if (!first.mayBe(Shape.STRING)) {
                String message = "get_attr needs an attribute's name, but this is " + first.describe();
                use.site().report(Site.Reach.VALIDATED, HeatFunction.RULE, first.span(), message, null);
            } else if (name != null) {
                check(implementation, name, first.span(), use.site());
                checkMember(use, name);
            }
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
            missing(group.type(), name, place.span(), Site.Reach.RESOLVED, use.site());
            return;
        } else {
            attribute = name;
        }
        if (attribute != null) {
            check(use.resource().member(), attribute, place.span(), use.site());
        }
    }

    private static void check(Implementation implementation, String name, Span place, Site site) {
        if (implementation instanceof Implementation.Builtin builtin) {
            if (!builtin.type().hasAnyAttribute()
                    && !builtin.type().attributes().contains(name)) {
                missing(builtin.type(), name, place, Site.Reach.VALIDATED, site);
            }
        } else if (implementation instanceof Implementation.Nested nested) {
            Set<String> outputs = nested.template().outputs().keySet();
            if (!outputs.contains(name) && !name.equals("show") && !name.startsWith("resource.")) {
                String what = "an output of " + nested.template().file().name();
                site.missing(Site.Reach.VALIDATED, HeatUnknownAttribute.RULE, place, what, name, outputs);
            }
        }
    }

    private static void missing(ResourceType type, String name, Span place, Site.Reach needed, Site site) {
        site.missing(
                needed, HeatUnknownAttribute.RULE, place, "an attribute of " + type.name(), name, type.attributes());
    }
}
