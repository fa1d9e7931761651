package dev.stackc.check.heat;

import dev.stackc.source.Span;
import dev.stackc.stack.heat.rule.HeatStructure;
import dev.stackc.value.Str;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Checks the members of groups and chains as if each were a resource. */
final class GroupCheck {
    /** Like Heat, the check takes the first member for all. */
    private static final Str FIRST_INDEX = Str.of("0");

    private GroupCheck() {}

    static void check(String type, Term properties, ResourceCheck check, Site site) {
        switch (type) {
            case "OS::Heat::ResourceGroup" -> resourceGroup(properties, check, site);
            case "OS::Heat::AutoScalingGroup" -> scalingGroup(properties, check, site);
            case "OS::Heat::ResourceChain" -> chain(properties, check, site);
            default -> {}
        }
    }

    private static void resourceGroup(Term group, ResourceCheck check, Site site) {
        Term definition = group.get("resource_def");
        Term type = definition == null ? null : definition.get("type");
        if (definition == null || type == null) {
            return;
        }
        Term properties = properties(definition.get("properties"), type);
        Term variable = group.get("index_var");
        String index = variable == null ? "%index%" : variable.text();
        properties = index == null
                ? Term.unknown(properties.span())
                : RepeatFunction.substitute(withoutNulls(properties), Map.of(index, FIRST_INDEX));
        member(type, properties, check, site.under(isPopulated(group.get("count")), Site.Reach.NOWHERE));
    }

    private static void scalingGroup(Term group, ResourceCheck check, Site site) {
        Term definition = group.get("resource");
        if (!(definition instanceof Term.Fields)) {
            return;
        }
        Term type = definition.get("type");
        Term properties = definition.get("properties");
        if (type == null || !type.mayBe(Shape.STRING)) {
            Span place = type == null ? definition.span() : type.span();
            site.report(HeatStructure.RULE, place, "the \"resource\" of a group needs a string as its \"type\"");
        } else if (properties != null && !properties.mayBe(Shape.MAP)) {
            String message = "\"properties\" must be a mapping, but is " + properties.describe();
            site.report(HeatStructure.RULE, properties.isNull() ? definition.span() : properties.span(), message);
        } else {
            Term desired = group.get("desired_capacity");
            Truth populated = isPopulated(desired != null ? desired : group.get("min_size"));
            member(type, properties(properties, type), check, site.under(populated, Site.Reach.NOWHERE));
        }
    }

    private static void chain(Term chain, ResourceCheck check, Site site) {
        Term types = chain.get("resources");
        for (Term type : types == null ? List.<Term>of() : types.items()) {
            member(type, properties(chain.get("resource_properties"), type), check, site);
        }
    }

    private static void member(Term type, Term properties, ResourceCheck check, Site site) {
        Implementation member = check.stack().types().resolve(type, "", site);
        check.checkContent(member, check.checked(member, properties, type.span(), site), type.span(), site);
        // The outermost group comes last, and its members are the ones whose attributes it shows.
        Resource group = site.owner();
        if (group != null && !site.isDormant()) {
            group.setMember(member);
        }
    }

    private static Term properties(@Nullable Term given, Term type) {
        return given == null ? new Term.Fields(type.span(), Map.of()) : given;
    }

    private static Truth isPopulated(@Nullable Term count) {
        return Truth.of(count == null || count.truthy() != Truth.FALSE);
    }

    /** A resource group passes no nulls on to its members. */
    private static Term withoutNulls(Term properties) {
        if (!(properties instanceof Term.Fields)) {
            return properties;
        }
        Map<String, Term.Field> kept = new LinkedHashMap<>();
        for (Map.Entry<String, Term.Field> field : properties.fields().entrySet()) {
            if (!field.getValue().value().isNull()) {
                kept.put(field.getKey(), field.getValue());
            }
        }
        return new Term.Fields(properties.span(), kept);
    }
}
