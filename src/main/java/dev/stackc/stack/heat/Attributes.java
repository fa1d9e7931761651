package dev.stackc.stack.heat;

import dev.stackc.source.Span;
import dev.stackc.stack.ResolvedStack;
import dev.stackc.stack.Shape;
import dev.stackc.stack.Term;
import dev.stackc.stack.heat.template.ParameterValues;
import dev.stackc.value.Int;
import dev.stackc.value.None;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The ids and attributes that Heat works out from the stack itself: values, nested outputs, and those of groups. */
final class Attributes {
    private static final String INNER = "resource.";

    private Attributes() {}

    /** A nested template may answer for its own id. */
    static Term id(HeatResource resource, Span span) {
        boolean answers = resource.implementation() instanceof Implementation.Nested nested
                && nested.template().outputs().containsKey("OS::stack_id");
        return answers
                ? value(resource, List.of(Term.of("OS::stack_id", span)), span)
                : new Term.Reference(span, resource);
    }

    /** An empty path asks for all attributes. */
    static Term value(HeatResource resource, List<Term> path, Span span) {
        String name = path.isEmpty() ? null : path.get(0).text();
        List<Term> rest = path.subList(Math.min(1, path.size()), path.size());
        Term found = switch (resource.role()) {
            case NESTED_STACK -> ofStack(resource, path, span);
            case GROUP -> name == null ? null : ofGroup(resource, name, path, span);
            case PLAIN -> name == null ? null : select(ofValue(resource, name), rest);
        };
        if (found == null || !resource.stack().resolution.expansion.allows(found, resource.address(), span)) {
            return Term.attribute(resource, path, span);
        }
        // Heat validates before any resource exists, so it never minds a null here.
        return found.isNull() ? Term.unjudged(found.at(span)) : found.at(span);
    }

    /** Two types only hand on the value that they are given. */
    private static @Nullable Term ofValue(HeatResource resource, String attribute) {
        if (resource.is("OS::Heat::TestResource") && attribute.equals("output")) {
            return new HeatTypes().withDefaults(resource).get("value");
        }
        if (!resource.is("OS::Heat::Value") || !attribute.equals("value")) {
            return null;
        }
        Term value = resource.properties().get("value");
        Term type = resource.properties().get("type");
        String typeName = type == null ? null : type.text();
        Shape shape = typeName == null ? null : Shape.ofParameter(typeName);
        return value == null || shape == null ? value : ParameterValues.convert(shape, value);
    }

    private static @Nullable Term ofStack(HeatResource resource, List<Term> path, Span span) {
        HeatStack stack = resource.nested();
        if (stack == null) {
            return null;
        }
        String name = path.isEmpty() ? null : path.get(0).text();
        if (name == null) {
            Map<String, Term.Field> all = new LinkedHashMap<>();
            stack.outputs().forEach((key, output) -> all.put(key, new Term.Field(output.span(), valueOf(output))));
            return select(new Term.Fields(span, all), path);
        }
        ResolvedStack.Output output = stack.output(name);
        List<Term> rest = path.subList(1, path.size());
        return output != null
                ? select(valueOf(output), rest)
                : name.startsWith(INNER) ? ofChild(resource, name, rest, span) : null;
    }

    private static Term valueOf(ResolvedStack.Output output) {
        Term none = Term.of(None.NONE, output.span());
        return switch (output.presence().truth()) {
            case TRUE -> output.value();
            case FALSE -> none;
            case UNKNOWN ->
                new Term.Unknown(
                        output.span(),
                        Shape.ANY,
                        Term.CHOICE,
                        List.of(output.presence().unknowns().get(0), output.value(), none));
        };
    }

    /** {@code resource.NAME} or {@code resource.NAME.ATTRIBUTE}. */
    private static @Nullable Term ofChild(HeatResource resource, String name, List<Term> rest, Span span) {
        String[] parts = name.split("\\.", 3);
        HeatResource child = resource.child(parts[1]);
        List<Term> path = new ArrayList<>(rest);
        if (parts.length == 3) {
            path.add(0, Term.of(parts[2], span));
        }
        return child == null ? null : path.isEmpty() ? id(child, span) : value(child, path, span);
    }

    private static @Nullable Term ofGroup(HeatResource group, String name, List<Term> path, Span span) {
        GroupMembers members = group.members();
        List<Term> rest = path.subList(1, path.size());
        if (name.startsWith(INNER) && members.isCounted()) {
            return ofChild(group, name, rest, span);
        }
        if (members.samples().isEmpty() || name.equals("show") || name.equals("removed_rsrc_list")) {
            return null;
        }
        boolean ids = name.startsWith("refs") || name.equals("current_size") || name.startsWith(INNER);
        boolean byName = List.of("refs_map", "attributes", "outputs").contains(name);
        Map<String, Term.Field> values = new LinkedHashMap<>();
        for (HeatResource member : members.list()) {
            values.put(
                    member.name(),
                    new Term.Field(
                            span,
                            ids
                                    ? id(member, span)
                                    : value(member, byName || name.equals("outputs_list") ? rest : path, span)));
        }
        Term mapping = new Term.Fields(span, values);
        Term all = byName ? mapping : new Term.Items(span, mapping.parts());
        if (!members.isCounted() || group.is(GroupMembers.SCALING)) {
            // The size is the cloud's to say, but the value still changes with the members.
            List<Term> arguments =
                    new ArrayList<>(List.of(name.equals("current_size") ? Term.of(Int.of(values.size()), span) : all));
            arguments.addAll(members.samples().get(0).presence().unknowns());
            arguments.addAll(path);
            return new Term.Unknown(span, Shape.ANY, "members", arguments);
        }
        return name.equals("refs") ? select(all, rest) : all;
    }

    private static @Nullable Term select(@Nullable Term whole, List<Term> path) {
        return whole == null ? null : ReferenceFunctions.select(whole, path, None.NONE);
    }
}
