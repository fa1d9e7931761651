package dev.stackc.stack.heat;

import dev.stackc.stack.Expansion;
import dev.stackc.stack.Presence;
import dev.stackc.stack.Shape;
import dev.stackc.stack.Term;
import dev.stackc.stack.Truth;
import dev.stackc.stack.heat.rule.HeatStructure;
import dev.stackc.value.Numeric;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * The members of a resource group, a scaling group or a chain.
 *
 * @param list a lone {@code *} where the size is unknown
 * @param samples those that the checks look at
 * @param skipped the names that were removed by a policy, and that the group does not use again
 */
record GroupMembers(List<HeatResource> list, List<HeatResource> samples, Set<String> skipped) {
    static final GroupMembers NONE = new GroupMembers(List.of(), List.of(), Set.of());
    static final String SCALING = "OS::Heat::AutoScalingGroup";
    private static final String GROUP = "OS::Heat::ResourceGroup";
    private static final String CHAIN = "OS::Heat::ResourceChain";
    private static final String ANY = "*";

    static boolean isGroup(String type) {
        return type.equals(GROUP) || type.equals(SCALING) || type.equals(CHAIN);
    }

    static GroupMembers of(HeatResource group) {
        return switch (group.type()) {
            case GROUP -> resourceGroup(group, group.properties());
            case SCALING -> scalingGroup(group, group.properties());
            default -> chain(group, group.properties());
        };
    }

    /** Whether the list is exactly the members. */
    boolean isCounted() {
        return !samples.isEmpty() && !samples.get(0).name().equals(ANY);
    }

    private static GroupMembers resourceGroup(HeatResource group, Term properties) {
        Term definition = properties.get("resource_def");
        Term type = definition == null ? null : definition.get("type");
        if (definition == null || type == null) {
            return notExpanded(group);
        }
        Term variable = properties.get("index_var");
        String index = variable == null ? "%index%" : variable.text();
        return numbered(
                group,
                type,
                properties.get("count"),
                RemovalPolicies.skipped(group),
                name -> indexed(definition, index, name));
    }

    /** A resource group passes no nulls on to its members. */
    private static Term indexed(Term definition, @Nullable String variable, String name) {
        Term.Field given = definition.fields().get("properties");
        if (given == null) {
            return definition;
        }
        Term properties = given.value();
        if (properties instanceof Term.Fields) {
            Term index = name.equals(ANY)
                    ? new Term.Unknown(given.key(), Shape.STRING, "index", List.of())
                    : Term.of(name, given.key());
            Map<String, Term.Field> kept = new LinkedHashMap<>();
            for (Map.Entry<String, Term.Field> field : properties.fields().entrySet()) {
                Term value = field.getValue().value();
                if (!value.isNull()) {
                    kept.put(
                            field.getKey(),
                            new Term.Field(
                                    field.getValue().key(),
                                    variable == null
                                            ? Term.unjudged(value)
                                            : RepeatFunction.substitute(value, Map.of(variable, index), false)));
                }
            }
            properties = new Term.Fields(properties.span(), kept);
        }
        Map<String, Term.Field> fields = new LinkedHashMap<>(definition.fields());
        fields.put("properties", new Term.Field(given.key(), properties));
        return new Term.Fields(definition.span(), fields);
    }

    /** Heat gives these members random names, and removes the oldest first; they are numbered here all the same. */
    private static GroupMembers scalingGroup(HeatResource group, Term properties) {
        Term definition = properties.get("resource");
        if (!(definition instanceof Term.Fields)) {
            return notExpanded(group);
        }
        Term type = definition.get("type");
        Term given = definition.get("properties");
        if (type == null || !type.mayBe(Shape.STRING)) {
            group.position()
                    .report(
                            HeatStructure.RULE,
                            type == null ? definition.span() : type.span(),
                            "the \"resource\" of a group needs a string as its \"type\"");
            return notExpanded(group);
        }
        if (given != null && !given.mayBe(Shape.MAP)) {
            group.position()
                    .report(
                            HeatStructure.RULE,
                            given.isNull() ? definition.span() : given.span(),
                            "\"properties\" must be a mapping, but is " + given.describe());
            return notExpanded(group);
        }
        Term desired = properties.get("desired_capacity");
        return numbered(
                group, type, desired != null ? desired : properties.get("min_size"), Set.of(), name -> definition);
    }

    private static GroupMembers numbered(
            HeatResource group,
            Term type,
            @Nullable Term count,
            Set<String> skipped,
            Function<String, Term> definitions) {
        double size = count == null ? 1 : count.known() instanceof Numeric number ? number.toDouble() : Double.NaN;
        Expansion expansion = group.stack().resolution.expansion;
        if (count != null
                && (Double.isNaN(size) || !expansion.allowsResources((long) size, group.address(), group.span()))) {
            HeatResource any = HeatResource.member(
                    group, ANY, type, new Presence(Truth.UNKNOWN, List.of(count)), () -> definitions.apply(ANY));
            return new GroupMembers(List.of(any), List.of(any), skipped);
        }
        List<HeatResource> members = new ArrayList<>();
        for (int index = 0; members.size() < Math.max(1, size); index++) {
            String name = Integer.toString(index);
            if (!skipped.contains(name)) {
                members.add(HeatResource.member(
                        group,
                        name,
                        type,
                        size > 0 ? Presence.CREATED : Presence.NOT_CREATED,
                        () -> copy(group, definitions.apply(name))));
            }
        }
        return new GroupMembers(size > 0 ? members : List.of(), members.subList(0, 1), skipped);
    }

    private static Term copy(HeatResource group, Term definition) {
        return group.stack().resolution.expansion.allows(definition, group.address(), group.span())
                ? definition
                : new Term.Fields(
                        definition.span(),
                        Map.of(
                                "properties",
                                new Term.Field(
                                        definition.span(),
                                        new Term.Unknown(definition.span(), Shape.ANY, "not expanded", List.of()))));
    }

    private static GroupMembers chain(HeatResource chain, Term properties) {
        if (!(properties.get("resources") instanceof Term.Items types)) {
            return notExpanded(chain);
        }
        Term.Field shared = properties.fields().get("resource_properties");
        Term definition = new Term.Fields(chain.span(), shared == null ? Map.of() : Map.of("properties", shared));
        List<HeatResource> members = new ArrayList<>();
        for (Term type : types.items()) {
            members.add(HeatResource.member(
                    chain, Integer.toString(members.size()), type, Presence.CREATED, () -> copy(chain, definition)));
        }
        return new GroupMembers(members, members, Set.of());
    }

    private static GroupMembers notExpanded(HeatResource group) {
        if (group.presence().mayBeCreated()) {
            group.stack()
                    .resolution
                    .expansion
                    .leaveOut(group.address(), group.span(), "what its members are is not known");
        }
        return NONE;
    }
}
