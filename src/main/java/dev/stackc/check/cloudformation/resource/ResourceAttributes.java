package dev.stackc.check.cloudformation.resource;

import dev.stackc.check.cloudformation.index.DeclaredResource;
import dev.stackc.check.cloudformation.index.IndexedTemplate;
import dev.stackc.check.cloudformation.rule.resource.CloudFormationIgnoredAttribute;
import dev.stackc.check.cloudformation.rule.resource.CloudFormationResourceAttribute;
import dev.stackc.check.cloudformation.rule.section.CloudFormationMetadata;
import dev.stackc.check.cloudformation.section.Sections;
import dev.stackc.check.cloudformation.value.ValueCheck;
import dev.stackc.document.MapNode;
import dev.stackc.document.Node;
import dev.stackc.schema.Schema;
import dev.stackc.schema.Subject;
import dev.stackc.source.Wording;
import dev.stackc.stack.cloudformation.sam.ServerlessTransform;
import dev.stackc.stack.cloudformation.template.WrittenValues;
import java.util.List;

/** What a resource says beside its properties: its policies and its metadata. */
final class ResourceAttributes {
    private static final List<String> WITH_SNAPSHOTS = List.of(
            "AWS::DocDB::DBCluster",
            "AWS::EC2::Volume",
            "AWS::ElastiCache::CacheCluster",
            "AWS::ElastiCache::ReplicationGroup",
            "AWS::Neptune::DBCluster",
            "AWS::RDS::DBCluster",
            "AWS::RDS::DBInstance",
            "AWS::Redshift::Cluster");

    private final DeclaredResource resource;
    private final IndexedTemplate template;

    private ResourceAttributes(DeclaredResource resource, IndexedTemplate template) {
        this.resource = resource;
        this.template = template;
    }

    static void check(DeclaredResource resource, IndexedTemplate template) {
        if (resource.isServerless()) {
            // SAM drops the attributes that it does not know.
            return;
        }
        Subject subject = new Subject("resource " + Wording.quote(resource.name()), resource.key());
        ValueCheck.checkLiteral(
                resource.body(),
                template.catalog().grammar("resource"),
                subject,
                CloudFormationResourceAttribute.RULE,
                template);
        ResourceAttributes attributes = new ResourceAttributes(resource, template);
        for (MapNode.Entry entry : resource.body().entries()) {
            attributes.attribute(entry);
        }
    }

    private void attribute(MapNode.Entry entry) {
        switch (entry.name()) {
            case "DeletionPolicy" -> retention(entry, "deletion");
            case "UpdateReplacePolicy" -> retention(entry, "replacement");
            case "CreationPolicy" -> {
                refuseIf(resource.isCustom(), entry);
                walk(entry, template.catalog().grammar("creation"));
            }
            case "UpdatePolicy" -> {
                Node schema = template.catalog().shared("update/" + resource.type());
                refuseIf(schema == null, entry);
                if (schema != null) {
                    walk(entry, Schema.of(schema));
                }
            }
            case "Version" -> refuseIf(!resource.isCustom(), entry);
            case "Connectors", "IgnoreGlobals" ->
                Sections.needsTransform(
                        entry, ServerlessTransform.NAME, CloudFormationResourceAttribute.RULE, template);
            case "Description" ->
                template.findings()
                        .report(
                                CloudFormationIgnoredAttribute.RULE,
                                entry.key(),
                                "a \"Description\" beside \"Type\" does not reach the resource",
                                "move it under Properties where the type has one, or else make it a comment");
            case "Metadata" -> init(entry.value());
            default -> {}
        }
    }

    private boolean isCatalogued() {
        return template.catalog().type(resource.type()) != null;
    }

    private void refuseIf(boolean refused, MapNode.Entry entry) {
        if (refused && isCatalogued()) {
            template.findings()
                    .report(
                            CloudFormationResourceAttribute.RULE,
                            entry.key(),
                            resource.type() + " takes no " + entry.name());
        }
    }

    private void retention(MapNode.Entry entry, String grammar) {
        walk(entry, template.catalog().grammar(grammar));
        for (Node policy : WrittenValues.at(entry.value(), "")) {
            if ("Snapshot".equals(policy.string()) && !WITH_SNAPSHOTS.contains(resource.type()) && isCatalogued()) {
                template.findings()
                        .report(CloudFormationResourceAttribute.RULE, policy, resource.type() + " has no snapshots");
            }
        }
    }

    private void walk(MapNode.Entry entry, Schema schema) {
        ValueCheck.check(entry.value(), schema, Subject.of(entry), CloudFormationResourceAttribute.RULE, template);
    }

    private void init(Node metadata) {
        MapNode.Entry init = metadata instanceof MapNode keys ? keys.entry("AWS::CloudFormation::Init") : null;
        Node schema = init == null ? null : template.catalog().shared("init");
        if (init != null && schema != null) {
            ValueCheck.check(init.value(), Schema.of(schema), Subject.of(init), CloudFormationMetadata.RULE, template);
        }
    }
}
