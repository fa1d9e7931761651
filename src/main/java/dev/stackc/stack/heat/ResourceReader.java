package dev.stackc.stack.heat;

import dev.stackc.document.ListNode;
import dev.stackc.document.Node;
import dev.stackc.source.Wording;
import dev.stackc.stack.Shape;
import dev.stackc.stack.Term;
import dev.stackc.stack.heat.catalog.PropertySchema;
import dev.stackc.stack.heat.catalog.ResourceType;
import dev.stackc.stack.heat.rule.HeatStructure;
import dev.stackc.stack.heat.template.HeatTemplate;
import dev.stackc.stack.heat.template.Keys;
import dev.stackc.stack.heat.template.Parameter;
import dev.stackc.stack.heat.template.Version;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Works out one resource's definition, and converts its properties as its type demands. */
record ResourceReader(HeatResource resource) {
    private static final List<String> POLICIES = List.of("Delete", "Retain", "Snapshot");
    private static final List<String> SETTINGS = List.of("metadata", "external_id", "deletion_policy", "update_policy");

    /** It is sound where the properties met a schema. */
    record Content(Term properties, Term settings, boolean sound) {}

    Content read(HeatTemplate.Definition definition) {
        HeatStack stack = resource.stack();
        Position site = resource.position();
        if (stack.parameters().containsKey(resource.name())) {
            site.report(
                    HeatStructure.RULE,
                    resource.span(),
                    Wording.quote(resource.name()) + " is the name of both a resource and a parameter");
        }
        Node written = definition.get("properties");
        Term properties =
                written == null ? new Term.Fields(resource.span(), Map.of()) : stack.evaluator.evaluate(written, site);
        Map<String, Term.Field> fields = new LinkedHashMap<>();
        for (String key : SETTINGS) {
            Node node = definition.get(key);
            if (node != null) {
                fields.put(key, new Term.Field(node.span(), stack.evaluator.evaluate(node, site)));
            }
        }
        Term settings = new Term.Fields(resource.span(), fields);
        checkDependsOn(definition, site);
        checkDeletionPolicy(settings.get("deletion_policy"), site);
        Term updatePolicy = settings.get("update_policy");
        ResourceType type = typeWithSchema();
        if (updatePolicy != null && type != null) {
            new PropertyConversion(site)
                    .check(type.updatePolicy(), updatePolicy, "the update_policy of " + type.name(), resource.span());
        }
        boolean hasSchema = type != null || resource.implementation() instanceof Implementation.Nested;
        if (written != null && hasSchema && stack.evaluator.isCall(written, site)) {
            site.report(
                    HeatStructure.RULE,
                    written.span(),
                    "a function can give a property, but not all of \"properties\"");
            properties = Term.unjudged(properties);
        }
        return converted(settings.get("external_id") == null ? properties : Term.unjudged(properties), settings);
    }

    /** A member, whose group has evaluated its definition. */
    Content read(Term definition) {
        Term properties = definition.get("properties");
        Term.Field metadata = definition.fields().get("metadata");
        return converted(
                properties == null ? new Term.Fields(resource.span(), Map.of()) : properties,
                new Term.Fields(resource.span(), metadata == null ? Map.of() : Map.of("metadata", metadata)));
    }

    private @Nullable ResourceType typeWithSchema() {
        return resource.implementation() instanceof Implementation.Builtin builtin
                        && !builtin.type().takesAnyProperty()
                ? builtin.type()
                : null;
    }

    private Content converted(Term properties, Term settings) {
        PropertyConversion conversion = new PropertyConversion(resource.position());
        if (resource.implementation() instanceof Implementation.Nested nested) {
            HeatTemplate template = nested.template();
            return new Content(
                    conversion.check(
                            schemaOf(template),
                            hidden(properties, template),
                            template.file().name(),
                            resource.span()),
                    settings,
                    false);
        }
        ResourceType type = typeWithSchema();
        if (type == null) {
            return new Content(properties, settings, false);
        }
        Term checked = conversion.check(type.properties(), properties, type.name(), resource.span());
        return new Content(checked, settings, conversion.isSound() && checked instanceof Term.Fields);
    }

    private PropertySchema schemaOf(HeatTemplate template) {
        Map<String, PropertySchema> parameters = new LinkedHashMap<>();
        for (Parameter parameter : template.parameters().values()) {
            boolean shared = resource.stack().resolution.environment.parameterDefault(parameter) != null;
            parameters.put(parameter.name().text(), parameter.asProperty(shared));
        }
        return new PropertySchema("properties", Shape.MAP, Set.of(), null, null, List.of(), parameters);
    }

    /** What is given to a hidden parameter is hidden where it is given, too. */
    private Term hidden(Term properties, HeatTemplate template) {
        Map<String, Term.Field> fields = null;
        for (Parameter parameter : template.parameters().values()) {
            Term.Field given = parameter.hidden()
                    ? properties.fields().get(parameter.name().text())
                    : null;
            if (given != null) {
                fields = fields == null ? new LinkedHashMap<>(properties.fields()) : fields;
                fields.put(
                        parameter.name().text(),
                        new Term.Field(
                                given.key(),
                                given.value().hiddenAt(given.value().span())));
                resource.position().findings().hide(given.value().span());
            }
        }
        return fields == null ? properties : new Term.Fields(properties.span(), fields);
    }

    private void checkDependsOn(HeatTemplate.Definition definition, Position site) {
        Node written = definition.get("depends_on");
        if (written == null) {
            return;
        }
        for (Node name : written instanceof ListNode ? written.items() : List.of(written)) {
            if (Keys.string(name) == null) {
                String message = "depends_on takes names, but this is " + name.describe();
                site.report(Position.Reach.PARSED, HeatStructure.RULE, name.span(), message, null);
            } else if (definition.get("external_id") != null) {
                site.report(
                        HeatStructure.RULE, written.span(), "a resource with an external_id cannot depend on another");
            } else {
                new ReferenceFunctions(resource.stack()).find(Term.data(name), Position.Reach.RESOLVED, site, false);
            }
        }
    }

    private void checkDeletionPolicy(@Nullable Term policy, Position site) {
        String text = policy == null ? null : policy.text();
        if (policy == null || text == null) {
            return;
        }
        boolean lowerCase = resource.stack().version().isAtLeast(Version.NEWTON)
                && List.of("delete", "retain", "snapshot").contains(text);
        if (!POLICIES.contains(text) && !lowerCase) {
            String message = Wording.quote(text) + " is not a deletion policy";
            String note = "expected " + Wording.series(POLICIES, "or");
            site.report(Position.Reach.PARSED, HeatStructure.RULE, policy.span(), message, note);
        } else if (text.equalsIgnoreCase("snapshot")
                && resource.implementation() instanceof Implementation.Builtin builtin
                && !builtin.type().takesSnapshots()
                && !builtin.type().takesAnyProperty()) {
            site.report(HeatStructure.RULE, policy.span(), builtin.type().name() + " takes no snapshots");
        }
    }
}
