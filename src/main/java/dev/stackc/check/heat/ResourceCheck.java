package dev.stackc.check.heat;

import dev.stackc.document.ListNode;
import dev.stackc.document.Node;
import dev.stackc.source.Span;
import dev.stackc.source.Wording;
import dev.stackc.stack.heat.rule.HeatStructure;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Checks the resources of one stack, in the three steps that {@link StackInstance} takes. */
record ResourceCheck(StackInstance stack) {
    private static final List<String> POLICIES = List.of("Delete", "Retain", "Snapshot");

    /** Finds the type, and works out every expression of the definition. */
    void evaluate(Resource resource, Site site) {
        Template.Definition definition = resource.definition();
        if (stack.values().containsKey(resource.name())) {
            String message = Wording.quote(resource.name()) + " is the name of both a resource and a parameter";
            site.report(HeatStructure.RULE, resource.span(), message);
        }
        Node type = definition.get("type");
        if (type != null) {
            resource.setImplementation(stack.types().resolve(Term.data(type), resource.name(), site));
        }
        Term properties = value(definition, "properties", site);
        if (definition.get("external_id") == null) {
            resource.setProperties(properties == null ? new Term.Fields(resource.span(), Map.of()) : properties);
        }
        value(definition, "metadata", site);
        value(definition, "external_id", site);
        checkDependsOn(definition, site);
        checkDeletionPolicy(value(definition, "deletion_policy", site), resource, site);
        Term updatePolicy = value(definition, "update_policy", site);
        if (updatePolicy != null
                && resource.implementation() instanceof Implementation.Builtin builtin
                && !builtin.type().takesAnyProperty()) {
            String owner = "the update_policy of " + builtin.type().name();
            new PropertyCheck(site).check(builtin.type().updatePolicy(), updatePolicy, owner, resource.span());
        }
    }

    void checkProperties(Resource resource, Site site) {
        Node written = resource.definition().get("properties");
        boolean hasSchema = resource.implementation() instanceof Implementation.Nested
                || (resource.implementation() instanceof Implementation.Builtin builtin
                        && !builtin.type().takesAnyProperty());
        if (written != null && hasSchema && stack.evaluator().isCall(written, site)) {
            site.report(
                    HeatStructure.RULE,
                    written.span(),
                    "a function can give a property, but not all of \"properties\"");
            resource.setProperties(Term.unknown(written.span()));
        }
        resource.setProperties(checked(resource.implementation(), resource.properties(), resource.span(), site));
    }

    /** What the properties mean together with those of other resources. */
    void checkContent(Resource resource, Site site) {
        checkContent(resource.implementation(), resource.properties(), resource.span(), site);
    }

    /** The properties with their current names and their schema's types; unknown where there is no schema. */
    Term checked(Implementation implementation, Term properties, Span place, Site site) {
        PropertyCheck check = new PropertyCheck(site);
        if (implementation instanceof Implementation.Nested nested) {
            Map<String, Schema> parameters = new LinkedHashMap<>();
            for (Map.Entry<String, Parameter> parameter :
                    nested.template().parameters().entrySet()) {
                boolean shared = stack.family().environment().parameterDefault(parameter.getKey()) != null;
                parameters.put(parameter.getKey(), parameter.getValue().asProperty(shared));
            }
            Schema schema = new Schema("properties", Shape.MAP, Set.of(), null, null, List.of(), parameters);
            return check.check(schema, properties, nested.template().file().name(), place);
        }
        if (!(implementation instanceof Implementation.Builtin builtin)
                || builtin.type().takesAnyProperty()) {
            return Term.unknown(place);
        }
        Term checked = check.check(
                builtin.type().properties(), properties, builtin.type().name(), place);
        if (check.isSound() && checked instanceof Term.Fields) {
            PropertyCombinations.check(
                    builtin.type(), new Given(checked, builtin.type().properties(), place, site));
        }
        return checked;
    }

    void checkContent(Implementation implementation, Term properties, Span place, Site site) {
        if (implementation instanceof Implementation.Nested nested) {
            stack.family().checkNested(nested, properties, place, site);
        }
        String type = implementation.builtinName();
        GroupCheck.check(type, properties, this, site);
        AddressCheck.check(type, properties, site);
        LinkCheck.check(type, properties, stack, site);
        if (!site.isDormant()) {
            stack.family().userData().check(type, properties, site);
        }
    }

    private @Nullable Term value(Template.Definition definition, String key, Site site) {
        Node node = definition.get(key);
        return node == null ? null : stack.evaluator().evaluate(node, site);
    }

    private void checkDependsOn(Template.Definition definition, Site site) {
        Node written = definition.get("depends_on");
        if (written == null) {
            return;
        }
        for (Node name : written instanceof ListNode ? written.items() : List.of(written)) {
            if (Keys.string(name) == null) {
                String message = "depends_on takes names, but this is " + name.describe();
                site.report(Site.Reach.PARSED, HeatStructure.RULE, name.span(), message, null);
            } else if (definition.get("external_id") != null) {
                site.report(
                        HeatStructure.RULE, written.span(), "a resource with an external_id cannot depend on another");
            } else {
                new ReferenceFunctions(stack).find(Term.data(name), Site.Reach.RESOLVED, site);
            }
        }
    }

    private void checkDeletionPolicy(@Nullable Term policy, Resource resource, Site site) {
        String text = policy == null ? null : policy.text();
        if (policy == null || text == null) {
            return;
        }
        boolean lowerCase = stack.version().isAtLeast(Version.NEWTON)
                && List.of("delete", "retain", "snapshot").contains(text);
        if (!POLICIES.contains(text) && !lowerCase) {
            String message = Wording.quote(text) + " is not a deletion policy";
            String note = "expected " + Wording.series(POLICIES, "or");
            site.report(Site.Reach.PARSED, HeatStructure.RULE, policy.span(), message, note);
        } else if (text.equalsIgnoreCase("snapshot")
                && resource.implementation() instanceof Implementation.Builtin builtin
                && !builtin.type().takesSnapshots()
                && !builtin.type().takesAnyProperty()) {
            site.report(HeatStructure.RULE, policy.span(), builtin.type().name() + " takes no snapshots");
        }
    }
}
