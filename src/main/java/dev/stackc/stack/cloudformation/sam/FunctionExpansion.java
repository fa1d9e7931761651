package dev.stackc.stack.cloudformation.sam;

import dev.stackc.document.MapNode;
import dev.stackc.document.Node;
import dev.stackc.document.ScalarNode;
import dev.stackc.schema.SchemaDialect;
import dev.stackc.stack.cloudformation.template.WrittenValues;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** {@code AWS::Serverless::Function}. */
record FunctionExpansion(ServerlessResource source, Untranslated given, GeneratedResources resources) {
    private static final String PASSED =
            "FunctionName Handler Runtime Description MemorySize Timeout VpcConfig Environment"
                    + " KmsKeyArn ReservedConcurrentExecutions Layers EphemeralStorage FileSystemConfigs ImageConfig PackageType"
                    + " CodeSigningConfigArn Architectures SnapStart RuntimeManagementConfig LoggingConfig RecursiveLoop"
                    + " TenancyConfig DurableConfig";

    void expand(Node root) {
        Draft function = given.move(PASSED, source.draft());
        function.put("Code", code(function))
                .put("Role", RoleExpansion.roleOf(source, given, "lambda", resources))
                .put("Tags", given.takeTags());
        if (given.peek("Tracing") instanceof ScalarNode mode && !mode.text().equals("Disabled")) {
            function.put("TracingConfig", given.move("Tracing>Mode", function.another()));
        }
        Node deadLetters = given.take("DeadLetterQueue");
        function.put("DeadLetterConfig", new Untranslated(deadLetters).move("TargetArn", function.another()));
        String invoked = alias();
        url();
        destinations();
        for (MapNode.Entry event : WrittenValues.entries(given.take("Events"))) {
            new EventExpansion(source, event, invoked, resources).expand(root);
        }
        resources.replace(source, "AWS::Lambda::Function", function, given);
    }

    private Node code(Draft function) {
        if ("Image".equals(WrittenValues.text(function.get("PackageType")))) {
            return given.move("ImageUri", function.another().put("ImageUri", function.unknown()))
                    .node();
        }
        if (given.peek("InlineCode") != null) {
            return given.move("InlineCode>ZipFile", function.another()).node();
        }
        return Objects.requireNonNullElse(
                given.takeLocation("CodeUri", "S3Bucket", "S3Key", "S3ObjectVersion", function), function.unknown());
    }

    private Draft naming() {
        return source.draft().put("FunctionName", source.draft().ref(source.name()));
    }

    /** The name of the resource that events invoke. */
    private String alias() {
        Node written = given.take("AutoPublishAlias");
        if (written == null) {
            return source.name();
        }
        String version = source.name() + "Version";
        String name = source.name() + "Alias"
                + Objects.requireNonNullElse(WrittenValues.text(written), "")
                        .replace("-", "D")
                        .replace("_", "U");
        Draft alias = given.move("ProvisionedConcurrencyConfig", naming().put("Name", written));
        alias.put(
                "FunctionVersion",
                alias.another().put("Fn::GetAtt", alias.list(List.of(alias.text(version), alias.text("Version")))));
        resources.add(
                source,
                version,
                "AWS::Lambda::Version",
                given.move("VersionDescription>Description", naming()),
                given.split("AutoPublishCodeSha256 AutoPublishAliasAllProperties VersionDeletionPolicy", alias));
        resources.add(source, name, "AWS::Lambda::Alias", alias);
        resources.refer(source, "Version", version);
        resources.refer(source, "Alias", name);
        deployment(given.take("DeploymentPreference"));
        return name;
    }

    private void deployment(@Nullable Node written) {
        Untranslated preference = new Untranslated(written);
        if (written == null || "false".equalsIgnoreCase(WrittenValues.text(preference.peek("Enabled")))) {
            return;
        }
        Draft group = source.draft();
        String application = "ServerlessDeploymentApplication";
        resources.addShared(
                application, "AWS::CodeDeploy::Application", group.another().put("ComputePlatform", "Lambda"));
        if (preference.peek("Role") == null) {
            resources.addShared("CodeDeployServiceRole", "AWS::IAM::Role", RoleExpansion.trusting("codedeploy", group));
            group.put("ServiceRoleArn", group.arn("CodeDeployServiceRole"));
        }
        preference.move("Role>ServiceRoleArn", group.put("ApplicationName", group.ref(application)));
        resources.add(source, source.name() + "DeploymentGroup", "AWS::CodeDeploy::DeploymentGroup", group, preference);
    }

    private void url() {
        if (!(given.take("FunctionUrlConfig") instanceof MapNode written)) {
            return;
        }
        Untranslated config = new Untranslated(written);
        Draft url = source.draft();
        url.put("TargetFunctionArn", url.ref(source.name()))
                .put("AuthType", WrittenValues.isOpen(written) ? url.unknown() : null);
        if ("NONE".equals(WrittenValues.text(config.peek("AuthType")))) {
            Draft permission =
                    naming().put("Action", "lambda:InvokeFunctionUrl").put("Principal", "*");
            resources.add(
                    source,
                    source.name() + "UrlPublicPermissions",
                    "AWS::Lambda::Permission",
                    permission.put("FunctionUrlAuthType", "NONE"));
            resources.add(
                    source,
                    source.name() + "URLInvokeAllowPublicAccess",
                    "AWS::Lambda::Permission",
                    naming().put("Action", "lambda:InvokeFunction")
                            .put("Principal", "*")
                            .put("InvokedViaFunctionUrl", "true"));
        }
        resources.add(
                source,
                source.name() + "Url",
                "AWS::Lambda::Url",
                config.move("AuthType Cors InvokeMode", url),
                config);
    }

    private void destinations() {
        if (!(given.take("EventInvokeConfig") instanceof MapNode written)) {
            return;
        }
        Untranslated config = new Untranslated(written);
        String name = source.name() + "EventInvokeConfig";
        for (MapNode.Entry outcome : WrittenValues.entries(config.peek("DestinationConfig"))) {
            String type = String.valueOf(WrittenValues.text(outcome.value().get("Type")));
            String kind = type.equals("SQS") ? "Queue" : "Topic";
            if ((type.equals("SQS") || type.equals("SNS"))
                    && WrittenValues.presence(outcome.value().get("Destination")) != SchemaDialect.Occurrence.PRESENT) {
                resources.add(source, name + outcome.name() + kind, "AWS::" + type + "::" + kind, source.draft());
                resources.refer(source, "Destination" + kind, name + outcome.name() + kind);
            }
        }
        Draft properties =
                config.move("MaximumEventAgeInSeconds MaximumRetryAttempts", naming().put("Qualifier", "$LATEST"));
        resources.add(source, name, "AWS::Lambda::EventInvokeConfig", properties, config);
    }
}
