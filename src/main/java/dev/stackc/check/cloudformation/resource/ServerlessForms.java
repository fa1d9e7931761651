package dev.stackc.check.cloudformation.resource;

import dev.stackc.check.cloudformation.index.IndexedTemplate;
import dev.stackc.check.cloudformation.rule.property.CloudFormationMissingProperty;
import dev.stackc.check.cloudformation.rule.resource.CloudFormationServerless;
import dev.stackc.check.cloudformation.value.ValueCheck;
import dev.stackc.document.ListNode;
import dev.stackc.document.MapNode;
import dev.stackc.document.Node;
import dev.stackc.schema.Schema;
import dev.stackc.schema.Subject;
import dev.stackc.source.Span;
import dev.stackc.source.Spelling;
import dev.stackc.source.Wording;
import dev.stackc.stack.cloudformation.sam.ServerlessResource;
import dev.stackc.stack.cloudformation.template.Section;
import dev.stackc.stack.cloudformation.template.WrittenValues;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** SAM's resources, events and {@code Globals} as they are written. What passes through is checked where it arrives. */
public final class ServerlessForms {
    private static final String PREFIX = ServerlessResource.PREFIX;

    private final IndexedTemplate template;
    private final Map<String, String> routes = new HashMap<>();

    private ServerlessForms(IndexedTemplate template) {
        this.template = template;
    }

    /** The keys of the faulty resources and of their events, where what is generated from them would repeat the fault. */
    public static Set<Span> check(IndexedTemplate template) {
        ServerlessForms forms = new ServerlessForms(template);
        Node root = template.written();
        MapNode.Entry globals = root instanceof MapNode sections ? sections.entry("Globals") : null;
        if (globals != null) {
            forms.walk(globals.value(), "globals", Subject.of(globals));
        }
        Set<Span> faulty = new HashSet<>();
        for (MapNode.Entry entry : WrittenValues.entries(root.get("Resources"))) {
            ServerlessResource resource = ServerlessResource.of(entry, root);
            int before = template.findings().errors();
            if (resource != null) {
                forms.resource(resource);
            }
            if (resource != null && template.findings().errors() > before) {
                faulty.add(entry.key().span());
                for (MapNode.Entry event :
                        WrittenValues.entries(resource.properties().get("Events"))) {
                    faulty.add(event.key().span());
                }
            }
        }
        return faulty;
    }

    private void walk(Node value, String name, Subject subject) {
        Node schema = template.catalog().shared("serverless/" + name);
        if (schema != null) {
            ValueCheck.check(value, Schema.of(schema), subject, null, template);
        }
    }

    private void fault(Node node, String message, @Nullable String note) {
        template.findings().report(CloudFormationServerless.RULE, node, message, note);
    }

    private void resource(ServerlessResource resource) {
        Node written = resource.body().get("Properties");
        Subject subject = new Subject(PREFIX + resource.kind(), resource.key());
        if (WrittenValues.isOpen(resource.body())) {
            return;
        }
        walk(written == null || written instanceof MapNode ? resource.properties() : written, resource.kind(), subject);
        for (Node policies : WrittenValues.at(resource.properties(), "Policies")) {
            for (Node policy : policies instanceof ListNode ? WrittenValues.at(policies, "*") : List.of(policies)) {
                if (policy instanceof MapNode && policy.get("Statement") == null) {
                    walk(policy, "policies", new Subject("the list of policy templates", policy));
                }
            }
        }
        Node preference = resource.properties().get("DeploymentPreference");
        if (preference != null
                && WrittenValues.lacks(resource.properties(), "AutoPublishAlias")
                && (WrittenValues.lacks(preference, "Enabled")
                        || "true".equalsIgnoreCase(WrittenValues.text(preference.get("Enabled"))))) {
            template.findings()
                    .report(
                            CloudFormationMissingProperty.RULE,
                            resource.key(),
                            subject.name() + " needs \"AutoPublishAlias\", since it has \"DeploymentPreference\"");
        }
        if (resource.kind().endsWith("Api")) {
            authorizer(resource.properties(), "Auth/DefaultAuthorizer", resource.properties());
        }
        for (MapNode.Entry event : resource.isOpen()
                ? List.<MapNode.Entry>of()
                : WrittenValues.entries(resource.properties().get("Events"))) {
            event(resource, event);
        }
    }

    private void event(ServerlessResource resource, MapNode.Entry event) {
        Subject subject = new Subject("the event " + Wording.quote(event.name()), event.key());
        walk(event.value(), resource.kind() + "/event", subject);
        String type = WrittenValues.text(event.value().get("Type"));
        if (type == null || WrittenValues.isOpen(event.value())) {
            return;
        }
        Node written = event.value().get("Properties");
        Node properties =
                written == null || written.isNull() ? new MapNode(event.key().span(), null, List.of()) : written;
        walk(properties, resource.kind() + "/event/" + type, subject);
        switch (type) {
            case "Api" -> route(resource, event, properties, "RestApiId", "Api");
            case "HttpApi" -> route(resource, event, properties, "ApiId", "HttpApi");
            case "S3" -> own(properties.get("Bucket"), "AWS::S3::Bucket");
            case "Cognito" -> own(properties.get("UserPool"), "AWS::Cognito::UserPool");
            default -> {}
        }
    }

    /** The resource that an event names. SAM changes it, so it must be of this template. */
    private MapNode.@Nullable Entry own(@Nullable Node reference, String type) {
        String name = reference == null
                ? null
                : WrittenValues.text(reference instanceof MapNode ? reference.get("Ref") : reference);
        MapNode.Entry found =
                name != null && template.written().get("Resources") instanceof MapNode all ? all.entry(name) : null;
        boolean implicit = "ServerlessRestApi".equals(name) || "ServerlessHttpApi".equals(name);
        if (reference != null
                && found == null
                && !implicit
                && !template.isIncomplete(Section.RESOURCES)
                && !template.transforms().hasMacro()) {
            fault(reference, "this must be a Ref to an " + type + " of this template", null);
        }
        return found;
    }

    private void route(ServerlessResource resource, MapNode.Entry event, Node properties, String idKey, String kind) {
        Node id = properties.get(idKey);
        MapNode.Entry declared = own(id, PREFIX + kind);
        ServerlessResource api = declared == null ? null : ServerlessResource.of(declared, template.written());
        if (api != null) {
            authorizer(properties, "Auth/Authorizer", api.properties());
        } else if (id == null) {
            List<Node> globals = WrittenValues.at(template.written(), "Globals/" + kind);
            authorizer(properties, "Auth/Authorizer", globals.isEmpty() ? properties : globals.get(0));
        }
        String method = WrittenValues.text(properties.get("Method"));
        String path = WrittenValues.text(properties.get("Path"));
        if (method != null
                && path != null
                && resource.body().get("Condition") == null
                && (id == null || declared != null)) {
            String route = method.toUpperCase(Locale.ROOT) + " " + path;
            String earlier = routes.putIfAbsent(
                    (declared == null ? "." + kind : declared.name()) + " " + route, resource.name());
            if (earlier != null) {
                fault(event.key(), route + " is an event of " + Wording.quote(earlier) + " already", null);
            }
        }
    }

    private void authorizer(Node holder, String path, Node api) {
        Node auth = api.get("Auth");
        Node authorizers = auth == null ? null : auth.get("Authorizers");
        if (WrittenValues.isOpen(api)
                || (auth != null && WrittenValues.isOpen(auth))
                || (authorizers != null && WrittenValues.isOpen(authorizers))) {
            return;
        }
        List<String> known = new ArrayList<>(List.of("NONE", "AWS_IAM"));
        known.addAll(authorizers instanceof MapNode declared ? declared.names() : List.of());
        for (Node name : WrittenValues.at(holder, path)) {
            String text = WrittenValues.text(name);
            if (text != null && !text.isEmpty() && !known.contains(text)) {
                fault(
                        name,
                        Wording.quote(text) + " is not among the Authorizers of the API",
                        Spelling.hint(text, known));
            }
        }
    }
}
