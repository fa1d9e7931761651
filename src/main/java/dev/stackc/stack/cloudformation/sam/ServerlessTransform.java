package dev.stackc.stack.cloudformation.sam;

import dev.stackc.document.MapNode;
import dev.stackc.document.Node;
import dev.stackc.document.ScalarNode;
import dev.stackc.schema.Schema;
import dev.stackc.stack.cloudformation.template.ShortTags;
import dev.stackc.stack.cloudformation.template.WrittenValues;
import java.util.List;
import java.util.Objects;

/**
 * {@code AWS::Serverless-2016-10-31}, as far as checks and reviews need it: each generated resource has its type, its
 * name without SAM's hash, and the properties that pass through to it. It takes any tree, and leaves faults to the checks.
 */
public final class ServerlessTransform {
    public static final String NAME = "AWS::Serverless-2016-10-31";

    /** The key in a generated resource's {@code Metadata} for what SAM folds into documents, such as {@code Cors}. */
    public static final String UNTRANSLATED = "AWS::Serverless";

    private ServerlessTransform() {}

    /** From a template in its long form to another; the same where it does not declare the transform. */
    public static Node expand(Node root) {
        if (!Schema.textsOf(root.get("Transform")).contains(NAME)
                || !(root.get("Resources") instanceof MapNode written)) {
            return root;
        }
        GeneratedResources resources = new GeneratedResources();
        for (MapNode.Entry entry : written.entries()) {
            resources.keep(entry);
        }
        for (MapNode.Entry entry : written.entries()) {
            ServerlessResource source = ServerlessResource.of(entry, root);
            if (source != null && !source.isOpen()) {
                translate(source, root, resources);
            }
            connectors(entry, resources);
        }
        Draft expanded = new Draft(root.span());
        for (MapNode.Entry section : root.entries()) {
            if (section.name().equals("Resources")) {
                expanded.put(new MapNode.Entry(section.key(), resources.node(written.span())));
            } else if (!section.name().equals("Globals")) {
                expanded.put(section);
            }
        }
        return new GeneratedReferences(resources.referable()).rewrite(expanded.node());
    }

    /** Any other kind stays as it is written. */
    private static void translate(ServerlessResource source, Node root, GeneratedResources resources) {
        Untranslated given = new Untranslated(source.properties());
        switch (source.kind()) {
            case "Function" -> new FunctionExpansion(source, given, resources).expand(root);
            case "StateMachine" -> new StateMachineExpansion(source, given, resources).expand(root);
            case "Api" -> new ApiExpansion(source, given, resources).rest();
            case "HttpApi" -> new ApiExpansion(source, given, resources).http();
            case "SimpleTable" ->
                resources.replace(source, "AWS::DynamoDB::Table", table(given, source.draft()), given);
            case "LayerVersion" -> {
                Draft layer = given.move(
                        "Description CompatibleArchitectures CompatibleRuntimes LicenseInfo", source.draft());
                given.move("LayerName", layer.put("LayerName", source.name()))
                        .put(
                                "Content",
                                given.takeLocation("ContentUri", "S3Bucket", "S3Key", "S3ObjectVersion", layer));
                resources.replace(source, "AWS::Lambda::LayerVersion", layer, given);
            }
            case "Application" -> {
                Draft stack = given.move("Parameters NotificationARNs TimeoutInMinutes", source.draft());
                stack.put("Tags", given.takeTags())
                        .put(
                                "TemplateURL",
                                given.peek("Location") instanceof ScalarNode
                                        ? given.take("Location")
                                        : stack.unknown());
                resources.replace(source, "AWS::CloudFormation::Stack", stack, given);
            }
            default -> {}
        }
    }

    private static Draft table(Untranslated given, Draft table) {
        Untranslated key = new Untranslated(given.take("PrimaryKey"));
        Node name = Objects.requireNonNullElse(key.take("Name"), table.text("id"));
        Node type = Objects.requireNonNullElse(key.take("Type"), table.text("String"));
        String word = String.valueOf(type.string());
        Node letter = List.of("String", "Number", "Binary").contains(word)
                ? ShortTags.string(word.substring(0, 1), type.span())
                : type;
        if (given.peek("ProvisionedThroughput") == null) {
            table.put("BillingMode", "PAY_PER_REQUEST");
        }
        return given.move("TableName ProvisionedThroughput SSESpecification PointInTimeRecoverySpecification", table)
                .put(
                        "AttributeDefinitions",
                        table.list(List.of(table.another()
                                .put("AttributeName", name)
                                .put("AttributeType", letter)
                                .node())))
                .put(
                        "KeySchema",
                        table.list(List.of(table.another()
                                .put("AttributeName", name)
                                .put("KeyType", "HASH")
                                .node())))
                .put("Tags", given.takeTags());
    }

    /** A resource of any type may hold connectors, which become resources of their own. */
    private static void connectors(MapNode.Entry holder, GeneratedResources resources) {
        for (MapNode.Entry connector : WrittenValues.entries(holder.value().get("Connectors"))) {
            Draft properties =
                    new Draft(connector.key().span()).putAll(connector.value().get("Properties"));
            properties.put("Source", properties.another().put("Id", holder.name()));
            resources.addShared(holder.name() + connector.name(), ServerlessResource.PREFIX + "Connector", properties);
        }
    }
}
