package dev.stackc.stack.cloudformation.sam;

import dev.stackc.document.MapNode;
import dev.stackc.document.Node;
import dev.stackc.stack.cloudformation.template.WrittenValues;
import java.util.List;
import java.util.Objects;

/** {@code AWS::Serverless::StateMachine}. */
record StateMachineExpansion(ServerlessResource source, Untranslated given, GeneratedResources resources) {
    void expand(Node root) {
        if (given.peek("DefinitionSubstitutions") instanceof MapNode none
                && none.entries().isEmpty()) {
            given.take("DefinitionSubstitutions");
        }
        Draft machine = given.move(
                "Definition DefinitionSubstitutions Name>StateMachineName Type>StateMachineType"
                        + " Logging>LoggingConfiguration Tracing>TracingConfiguration",
                source.draft());
        machine.put("DefinitionS3Location", given.takeLocation("DefinitionUri", "Bucket", "Key", "Version", machine))
                .put("RoleArn", RoleExpansion.roleOf(source, given, "states", resources))
                .put("Tags", given.takeTags());
        Node alias = given.take("AutoPublishAlias");
        if (alias != null) {
            String version = source.name() + "Version";
            resources.add(
                    source,
                    version,
                    "AWS::StepFunctions::StateMachineVersion",
                    source.draft().put("StateMachineArn", machine.ref(source.name())));
            Draft route = source.draft()
                    .put("StateMachineVersionArn", machine.ref(version))
                    .put("Weight", "100");
            resources.add(
                    source,
                    source.name() + "Alias"
                            + Objects.requireNonNullElse(WrittenValues.text(alias), "")
                                    .replaceAll("[^A-Za-z0-9]", ""),
                    "AWS::StepFunctions::StateMachineAlias",
                    source.draft().put("Name", alias).put("RoutingConfiguration", machine.list(List.of(route.node()))),
                    given.split("DeploymentPreference", machine));
        }
        for (MapNode.Entry event : WrittenValues.entries(given.take("Events"))) {
            new EventExpansion(source, event, source.name(), resources).expand(root);
        }
        resources.replace(source, "AWS::StepFunctions::StateMachine", machine, given);
    }
}
