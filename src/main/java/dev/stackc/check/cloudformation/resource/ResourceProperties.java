package dev.stackc.check.cloudformation.resource;

import dev.stackc.check.cloudformation.index.DeclaredResource;
import dev.stackc.check.cloudformation.index.IndexedTemplate;
import dev.stackc.check.cloudformation.index.Transforms;
import dev.stackc.check.cloudformation.rule.property.CloudFormationReadOnlyProperty;
import dev.stackc.check.cloudformation.rule.property.CloudFormationUnknownOffering;
import dev.stackc.check.cloudformation.rule.resource.CloudFormationResourceAttribute;
import dev.stackc.check.cloudformation.rule.resource.CloudFormationUnknownType;
import dev.stackc.check.cloudformation.value.FurtherSchema;
import dev.stackc.check.cloudformation.value.ValueCheck;
import dev.stackc.document.MapNode;
import dev.stackc.document.Node;
import dev.stackc.document.ScalarNode;
import dev.stackc.schema.Schema;
import dev.stackc.schema.Subject;
import dev.stackc.source.Rule;
import dev.stackc.source.Spelling;
import dev.stackc.source.Wording;
import dev.stackc.stack.cloudformation.sam.ServerlessResource;
import dev.stackc.stack.cloudformation.sam.ServerlessTransform;
import dev.stackc.stack.cloudformation.template.WrittenValues;
import java.util.ArrayList;
import java.util.List;

/** A resource's type, and its properties against all that the catalog holds for that type. */
final class ResourceProperties {

    private ResourceProperties() {}

    static void check(DeclaredResource resource, IndexedTemplate template) {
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
            for (FurtherSchema further : FurtherSchema.of(schema, properties, subject, template)) {
                if (further.isPolicy()) {
                    PolicyDocuments.check(further, template);
                } else {
                    Rule rule = further.isOffering() ? CloudFormationUnknownOffering.RULE : null;
                    ValueCheck.check(further.value(), further.schema(), further.subject(), rule, template);
                }
            }
        }
    }

    private static void unknownType(DeclaredResource resource, ScalarNode written, IndexedTemplate template) {
        String type = resource.type();
        Transforms transforms = template.transforms();
        String what = "the properties of " + Wording.quote(resource.name());
        if (template.context().settings().isDeclaredKnown(type)) {
            return;
        }
        List<String> known = resource.isServerless()
                ? serverlessTypes(template)
                : template.catalog().typeNames();
        if (known.contains(type)) {
            if (!transforms.has(ServerlessTransform.NAME)) {
                template.findings()
                        .report(
                                CloudFormationUnknownType.RULE,
                                written,
                                type + " needs the transform " + ServerlessTransform.NAME);
            }
            return;
        }
        if (type.endsWith("::MODULE")) {
            module(resource, template);
        }
        String hint = Spelling.hint(type, known);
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

    private static List<String> serverlessTypes(IndexedTemplate template) {
        Node kinds = template.catalog().shared("serverless/kinds");
        List<String> types = new ArrayList<>();
        for (String kind : Schema.textsOf(kinds == null ? null : kinds.get("enum"))) {
            types.add(ServerlessResource.PREFIX + kind);
        }
        return types;
    }

    private static void module(DeclaredResource module, IndexedTemplate template) {
        for (String path :
                List.of("CreationPolicy", "UpdatePolicy", "Properties/Tags", "Metadata/AWS::CloudFormation::Module")) {
            for (Node refused : WrittenValues.at(module.body(), path)) {
                template.findings()
                        .report(
                                CloudFormationResourceAttribute.RULE,
                                refused,
                                "a module takes no " + path.substring(path.indexOf('/') + 1));
            }
        }
    }
}
