package dev.stackc.check.cloudformation.resource;

import dev.stackc.check.cloudformation.index.DeclaredResource;
import dev.stackc.check.cloudformation.index.IndexedTemplate;
import dev.stackc.check.cloudformation.index.Transforms;
import dev.stackc.check.cloudformation.rule.property.CloudFormationReadOnlyProperty;
import dev.stackc.check.cloudformation.rule.property.CloudFormationUnknownOffering;
import dev.stackc.check.cloudformation.rule.resource.CloudFormationUnknownType;
import dev.stackc.check.cloudformation.rule.service.CloudFormationPolicy;
import dev.stackc.check.cloudformation.service.ServiceRules;
import dev.stackc.check.cloudformation.value.ValueCheck;
import dev.stackc.document.JsonReader;
import dev.stackc.document.MapNode;
import dev.stackc.document.Node;
import dev.stackc.document.ScalarNode;
import dev.stackc.schema.Schema;
import dev.stackc.schema.Subject;
import dev.stackc.source.Fault;
import dev.stackc.source.Rule;
import dev.stackc.source.Spelling;
import dev.stackc.source.Wording;
import dev.stackc.stack.cloudformation.template.Intrinsic;
import dev.stackc.stack.cloudformation.template.WrittenValues;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A resource's type, and its properties against all that the catalog holds for that type. */
public final class ResourceProperties {
    private static final List<String> SERVERLESS_TYPES = List.of(
            "Api",
            "Application",
            "CapacityProvider",
            "Connector",
            "Function",
            "GraphQLApi",
            "HttpApi",
            "LayerVersion",
            "SimpleTable",
            "StateMachine");

    private ResourceProperties() {}

    public static void check(DeclaredResource resource, IndexedTemplate template) {
        if (!(resource.body().get("Type") instanceof ScalarNode written) || WrittenValues.text(written) == null) {
            return;
        }
        Node facts = template.catalog().type(resource.type());
        if (facts == null) {
            unknownType(resource, written, template);
            return;
        }
        boolean misspelt = resource.body().get("Properties") == null
                && Spelling.nearest("Properties", ((MapNode) resource.body()).names()) != null;
        if (!(resource.properties() instanceof MapNode properties)
                || misspelt
                || WrittenValues.isOpen(resource.body())) {
            return;
        }
        Schema schema = Schema.of(facts);
        Subject subject = new Subject(resource.type(), resource.key());
        int before = template.findings().errors();
        ValueCheck.check(properties, schema, subject, null, template);
        // What follows relates properties to each other, which one misspelt property would make a cascade of.
        if (template.findings().errors() == before && !resource.isCustom()) {
            readOnly(properties, schema, template);
            Node tagging = schema.has("taggable") && properties.get("Tags") != null
                    ? template.catalog().shared("tagging")
                    : null;
            if (tagging != null) {
                ValueCheck.check(properties, Schema.of(tagging), subject, null, template);
            }
            for (Schema further : schema.children("also")) {
                List<String> pathAndName = Schema.textsOf(further.node());
                further(resource, pathAndName.get(0), pathAndName.get(1), template);
            }
            ServiceRules.check(resource, template);
        }
    }

    private static void unknownType(DeclaredResource resource, ScalarNode written, IndexedTemplate template) {
        String type = resource.type();
        Transforms transforms = template.transforms();
        String what = "the properties of " + Wording.quote(resource.name());
        if (template.context().settings().isDeclaredKnown(type)) {
            return;
        }
        if (type.startsWith("AWS::Serverless::")
                && SERVERLESS_TYPES.contains(type.substring(type.lastIndexOf(':') + 1))) {
            if (transforms.has(Transforms.SERVERLESS)) {
                transforms.skip(written, what);
            } else {
                template.findings()
                        .report(
                                CloudFormationUnknownType.RULE,
                                written,
                                type + " needs the transform " + Transforms.SERVERLESS);
            }
            return;
        }
        String hint = Spelling.hint(type, template.catalog().typeNames());
        if (type.endsWith("::MODULE") || (transforms.hasMacro() && hint == null)) {
            transforms.skip(written, what);
        } else {
            template.findings()
                    .report(
                            CloudFormationUnknownType.RULE,
                            written,
                            Wording.quote(type) + " is not a resource type",
                            hint != null ? hint : "a private or newer type can be declared under known_types");
        }
    }

    private static void readOnly(Node properties, Schema schema, IndexedTemplate template) {
        for (String path : schema.texts("readOnly")) {
            for (Node value : WrittenValues.at(properties, path)) {
                template.findings()
                        .report(
                                CloudFormationReadOnlyProperty.RULE,
                                value,
                                Wording.quote(path.replace('/', '.')) + " is set by AWS, not by a template");
            }
        }
    }

    private static void further(DeclaredResource resource, String path, String name, IndexedTemplate template) {
        for (Node value : WrittenValues.at(resource.properties(), path)) {
            Node schema =
                    Intrinsic.of(value) != null ? null : template.catalog().shared(name);
            if (schema == null) {
                continue;
            }
            Subject subject = subject(resource, path, value);
            if (!name.startsWith("policy/")) {
                Rule rule = name.startsWith("offering/") ? CloudFormationUnknownOffering.RULE : null;
                ValueCheck.check(value, Schema.of(schema), subject, rule, template);
                continue;
            }
            Node policy = value instanceof ScalarNode text ? json(text) : value;
            if (policy != null) {
                ValueCheck.check(policy, Schema.of(schema), subject, CloudFormationPolicy.RULE, template);
            }
        }
    }

    private static Subject subject(DeclaredResource resource, String path, Node value) {
        if (path.isEmpty()) {
            return new Subject(resource.type(), resource.key());
        }
        String keys = path.replace("/*", "");
        Subject named = new Subject(Wording.quote(keys.substring(keys.lastIndexOf('/') + 1)), value);
        return path.endsWith("*") ? named.item(value) : named;
    }

    private static @Nullable Node json(ScalarNode text) {
        try {
            return JsonReader.read(text.asFile("policy")).root();
        } catch (Fault notJson) {
            return null;
        }
    }
}
