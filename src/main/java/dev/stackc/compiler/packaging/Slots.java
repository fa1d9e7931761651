package dev.stackc.compiler.packaging;

import dev.stackc.document.MapNode;
import dev.stackc.document.Node;
import dev.stackc.document.ScalarNode;
import dev.stackc.source.Placeholder;
import dev.stackc.stack.cloudformation.template.WrittenValues;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds the places of a template at which {@code aws cloudformation package} or SAM takes a local path. */
final class Slots {
    /** What may stand at a place, and what it becomes. */
    record Slot(ScalarNode path, Bundle.Link link, boolean zipsFile) {}

    private record Property(String path, Bundle.Link link, boolean zipsFile) {}

    private final List<Slot> code = new ArrayList<>();
    private final List<ScalarNode> applications = new ArrayList<>();

    Slots(Node root) {
        resources(root.get("Resources"));
        for (String kind : List.of("Function", "Api", "HttpApi")) {
            properties("AWS::Serverless::" + kind, at(root, "Globals." + kind));
        }
        for (String key : List.of("ReadmeUrl", "LicenseUrl")) {
            add(at(root, "Metadata.AWS::ServerlessRepo::Application." + key), Bundle.Link.URL, false);
        }
        includes(root);
    }

    List<Slot> code() {
        return code;
    }

    /** The local templates of nested applications. */
    List<ScalarNode> applications() {
        return applications;
    }

    private static List<Property> propertiesOf(String type) {
        return switch (type) {
            case "AWS::Serverless::Function" -> List.of(new Property("CodeUri", Bundle.Link.URL, true));
            case "AWS::Serverless::LayerVersion" -> List.of(new Property("ContentUri", Bundle.Link.URL, true));
            case "AWS::Serverless::Api", "AWS::Serverless::HttpApi" -> urls("DefinitionUri");
            case "AWS::AppSync::GraphQLSchema" -> urls("DefinitionS3Location");
            case "AWS::AppSync::Resolver", "AWS::AppSync::FunctionConfiguration" ->
                urls("RequestMappingTemplateS3Location", "ResponseMappingTemplateS3Location", "CodeS3Location");
            case "AWS::Glue::Job" -> urls("Command.ScriptLocation");
            case "AWS::CloudFormation::ModuleVersion" -> urls("ModulePackage");
            case "AWS::CloudFormation::ResourceVersion" -> urls("SchemaHandlerPackage");
            case "AWS::Lambda::Function" -> List.of(new Property("Code", Bundle.Link.S3_FIELDS, true));
            case "AWS::Lambda::LayerVersion" -> List.of(new Property("Content", Bundle.Link.S3_FIELDS, true));
            case "AWS::ElasticBeanstalk::ApplicationVersion" ->
                List.of(new Property("SourceBundle", Bundle.Link.S3_FIELDS, false));
            case "AWS::ApiGateway::RestApi" -> List.of(new Property("BodyS3Location", Bundle.Link.FIELDS, false));
            case "AWS::StepFunctions::StateMachine" ->
                List.of(new Property("DefinitionS3Location", Bundle.Link.FIELDS, false));
            case "AWS::Serverless::StateMachine" -> List.of(new Property("DefinitionUri", Bundle.Link.FIELDS, false));
            case "AWS::CodeCommit::Repository" -> List.of(new Property("Code.S3", Bundle.Link.FIELDS, true));
            default -> List.of();
        };
    }

    private static List<Property> urls(String... paths) {
        return Stream.of(paths)
                .map(path -> new Property(path, Bundle.Link.URL, false))
                .toList();
    }

    private void resources(@Nullable Node resources) {
        for (MapNode.Entry entry : WrittenValues.entries(resources)) {
            Node resource = entry.value();
            String type = String.valueOf(WrittenValues.text(resource.get("Type")));
            if (resource.items().size() == 3) {
                resources(resource.items().get(2));
            } else if (type.equals("AWS::Serverless::Application")) {
                local(at(resource, "Properties.Location")).ifPresent(applications::add);
            } else {
                properties(type, resource.get("Properties"));
            }
        }
    }

    private void properties(String type, @Nullable Node properties) {
        for (Property property : propertiesOf(type)) {
            add(at(properties, property.path()), property.link(), property.zipsFile());
        }
    }

    private void includes(Node node) {
        if ("AWS::Include".equals(WrittenValues.text(node.get("Name")))) {
            add(at(node, "Parameters.Location"), Bundle.Link.URL, false);
        }
        node.entries().forEach(entry -> includes(entry.value()));
        node.items().forEach(this::includes);
    }

    private void add(@Nullable Node value, Bundle.Link link, boolean zipsFile) {
        local(value).ifPresent(path -> code.add(new Slot(path, link, zipsFile)));
    }

    private static Optional<ScalarNode> local(@Nullable Node value) {
        return value instanceof ScalarNode path
                        && path.string() != null
                        && !path.text().matches("(?s)|.*(://|\\{\\{resolve:).*")
                        && !Placeholder.isIn(path.text())
                ? Optional.of(path)
                : Optional.empty();
    }

    private static @Nullable Node at(@Nullable Node root, String path) {
        Node node = root;
        for (String key : path.split("\\.", -1)) {
            node = node == null ? null : node.get(key);
        }
        return node;
    }
}
