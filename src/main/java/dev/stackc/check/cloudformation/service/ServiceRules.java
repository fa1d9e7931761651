package dev.stackc.check.cloudformation.service;

import dev.stackc.check.cloudformation.index.DeclaredResource;
import dev.stackc.check.cloudformation.index.IndexedTemplate;
import dev.stackc.check.cloudformation.rule.property.CloudFormationMissingProperty;
import dev.stackc.check.cloudformation.rule.property.CloudFormationPropertyValue;
import dev.stackc.document.Node;
import dev.stackc.document.ScalarNode;
import dev.stackc.source.Wording;
import dev.stackc.stack.cloudformation.template.WrittenValues;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/** What single services demand of a resource beyond any schema. */
public final class ServiceRules {
    private static final String SCHEDULE = "^(rate\\((1 (minute|hour|day)|([2-9]|[1-9]\\d+) (minute|hour|day)s)\\)"
            + "|cron\\(\\S+ \\S+ (\\? \\S+ \\S+|\\S+ \\S+ \\?) \\S+\\))$";

    private final DeclaredResource resource;
    private final Node properties;
    private final IndexedTemplate template;

    private ServiceRules(DeclaredResource resource, IndexedTemplate template) {
        this.resource = resource;
        this.properties = resource.properties();
        this.template = template;
    }

    public static void check(DeclaredResource resource, IndexedTemplate template) {
        ServiceRules rules = new ServiceRules(resource, template);
        switch (resource.type()) {
            case "AWS::CloudFront::Distribution" -> rules.origins();
            case "AWS::DynamoDB::Table" -> rules.tableKeys();
            case "AWS::EC2::Instance" -> rules.image();
            case "AWS::ECS::Service" -> rules.task();
            case "AWS::ECS::TaskDefinition" -> rules.hostPorts();
            case "AWS::Events::Rule" -> rules.schedule();
            case "AWS::Route53::RecordSet" -> rules.zone();
            default -> {}
        }
    }

    private void lacks(String message) {
        template.findings()
                .reportEach(
                        CloudFormationMissingProperty.RULE,
                        resource.key(),
                        resource.type() + " needs " + message,
                        null);
    }

    private void wrong(Node value, String message) {
        template.findings().report(CloudFormationPropertyValue.RULE, value, message);
    }

    private void image() {
        boolean inLaunchTemplate = false;
        for (Node reference : WrittenValues.at(properties, "LaunchTemplate")) {
            DeclaredResource launch = template.target(reference.get("LaunchTemplateId"));
            Node data = launch == null ? null : launch.property("LaunchTemplateData");
            inLaunchTemplate |= data == null || !WrittenValues.lacks(data, "ImageId");
        }
        if (WrittenValues.lacks(properties, "ImageId") && !inLaunchTemplate) {
            lacks("\"ImageId\", or a launch template that has one");
        }
    }

    private void task() {
        DeclaredResource task = template.target(properties.get("TaskDefinition"));
        if (task != null
                && "awsvpc".equals(WrittenValues.text(task.property("NetworkMode")))
                && WrittenValues.lacks(properties, "NetworkConfiguration")
                && WrittenValues.lacks(properties, "DeploymentController")) {
            lacks("\"NetworkConfiguration\", since its task's NetworkMode is awsvpc");
        }
    }

    private void hostPorts() {
        if (!"awsvpc".equals(WrittenValues.text(properties.get("NetworkMode")))) {
            return;
        }
        for (Node ports : WrittenValues.at(properties, "ContainerDefinitions/*/PortMappings/*")) {
            Node host = ports.get("HostPort");
            String port = WrittenValues.text(host);
            String container = WrittenValues.text(ports.get("ContainerPort"));
            if (host != null && port != null && container != null && !port.equals(container) && !port.equals("0")) {
                wrong(host, "\"HostPort\" must equal \"ContainerPort\", since NetworkMode is awsvpc");
            }
        }
    }

    private void schedule() {
        for (Node expression : WrittenValues.at(properties, "ScheduleExpression")) {
            String text = WrittenValues.text(expression);
            if (text != null && !text.isEmpty() && template.patterns().isAbsent(SCHEDULE, text)) {
                template.findings()
                        .report(
                                CloudFormationPropertyValue.RULE,
                                expression,
                                Wording.quote(text) + " is not a schedule",
                                "write rate(1 hour), rate(5 minutes), or cron with six fields and ? for one of its days");
            }
        }
    }

    private void zone() {
        Node zoneNode = properties.get("HostedZoneName");
        Node nameNode = properties.get("Name");
        String zone = WrittenValues.text(zoneNode);
        String name = WrittenValues.text(nameNode);
        if (zoneNode == null || nameNode == null || zone == null || name == null) {
            return;
        }
        String full = "." + name.toLowerCase(Locale.ROOT) + (name.endsWith(".") ? "" : ".");
        if (!zone.endsWith(".")) {
            wrong(zoneNode, "\"HostedZoneName\" must end with a dot");
        } else if (!full.endsWith("." + zone.toLowerCase(Locale.ROOT))) {
            wrong(nameNode, Wording.quote(name) + " is not in the zone " + Wording.quote(zone));
        }
    }

    private void origins() {
        for (Node config : WrittenValues.at(properties, "DistributionConfig")) {
            List<Node> origins = all(config, "Origins/*/Id", "OriginGroups/Items/*/Id");
            List<Node> targets = all(config, "DefaultCacheBehavior/TargetOriginId", "CacheBehaviors/*/TargetOriginId");
            requireAmong(targets, origins, " is not the Id of an origin");
        }
    }

    private void tableKeys() {
        for (String list :
                List.of("KeySchema", "GlobalSecondaryIndexes", "LocalSecondaryIndexes", "AttributeDefinitions")) {
            for (Node part : all(properties, list, list + "/*")) {
                if (WrittenValues.isOpen(part)) {
                    return;
                }
            }
        }
        List<Node> defined = all(properties, "AttributeDefinitions/*/AttributeName");
        List<Node> keys = all(
                properties,
                "KeySchema/*/AttributeName",
                "GlobalSecondaryIndexes/*/KeySchema/*/AttributeName",
                "LocalSecondaryIndexes/*/KeySchema/*/AttributeName");
        int before = template.findings().errors();
        requireAmong(keys, defined, " is not in AttributeDefinitions");
        if (template.findings().errors() == before) {
            requireAmong(defined, keys, " is defined, but is no key of the table or an index");
        }
    }

    private static List<Node> all(Node start, String... paths) {
        List<Node> found = new ArrayList<>();
        for (String path : paths) {
            found.addAll(WrittenValues.at(start, path));
        }
        return found;
    }

    private void requireAmong(List<Node> names, List<Node> declarations, String complaint) {
        Set<String> known = new HashSet<>();
        for (Node declaration : declarations) {
            String text = WrittenValues.text(declaration);
            if (text == null) {
                return;
            }
            known.add(text);
        }
        for (Node name : names) {
            if (name instanceof ScalarNode scalar
                    && WrittenValues.text(scalar) != null
                    && !known.isEmpty()
                    && !known.contains(scalar.text())) {
                template.findings()
                        .reportMissing(
                                CloudFormationPropertyValue.RULE,
                                scalar,
                                Wording.quote(scalar.text()) + complaint,
                                known);
            }
        }
    }
}
