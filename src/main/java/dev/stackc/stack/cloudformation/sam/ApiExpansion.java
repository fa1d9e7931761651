package dev.stackc.stack.cloudformation.sam;

import dev.stackc.document.Node;
import dev.stackc.stack.cloudformation.template.WrittenValues;
import java.util.List;
import java.util.Objects;
import org.apache.commons.codec.digest.DigestUtils;

/** {@code AWS::Serverless::Api} and {@code HttpApi}, written or implicit. Their OpenAPI documents are not generated. */
record ApiExpansion(ServerlessResource source, Untranslated given, GeneratedResources resources) {
    void rest() {
        String name = source.name();
        Draft api = given.move(
                "Name Description BinaryMediaTypes MinimumCompressionSize Mode FailOnWarnings ApiKeySourceType Policy",
                source.draft());
        definition(api);
        Draft stage = given.move(
                "StageName CacheClusterEnabled CacheClusterSize Variables MethodSettings AccessLogSetting CanarySetting TracingEnabled",
                source.draft().put("RestApiId", api.ref(name)).put("DeploymentId", api.ref(name + "Deployment")));
        resources.add(
                source,
                name + "Deployment",
                "AWS::ApiGateway::Deployment",
                source.draft().put("RestApiId", api.ref(name)));
        resources.refer(source, "Deployment", name + "Deployment");
        stage("AWS::ApiGateway::Stage", stage.put("Tags", given.takeTags()), "Stage");
        domain(
                "AWS::ApiGateway::DomainName",
                "AWS::ApiGateway::BasePathMapping",
                source.draft().put("RestApiId", api.ref(name)));
        usagePlan();
        resources.replace(source, "AWS::ApiGateway::RestApi", api, given);
    }

    void http() {
        Draft api = given.move("FailOnWarnings", source.draft());
        definition(api);
        Draft stage = source.draft()
                .put("ApiId", api.ref(source.name()))
                .put("StageName", "$default")
                .put("AutoDeploy", "true");
        given.move("StageName StageVariables AccessLogSettings DefaultRouteSettings RouteSettings Tags", stage);
        boolean standard = "$default".equals(WrittenValues.text(stage.get("StageName")));
        stage("AWS::ApiGatewayV2::Stage", stage, standard ? "ApiGatewayDefaultStage" : "Stage");
        domain(
                "AWS::ApiGatewayV2::DomainName",
                "AWS::ApiGatewayV2::ApiMapping",
                source.draft().put("ApiId", api.ref(source.name())).put("Stage", stage.get("StageName")));
        resources.replace(source, "AWS::ApiGatewayV2::Api", api, given);
    }

    private void definition(Draft api) {
        Node location = given.takeLocation("DefinitionUri", "Bucket", "Key", "Version", api);
        if (location == null) {
            given.move("DefinitionBody>Body", api.put("Body", api.unknown()));
        } else {
            api.put("BodyS3Location", location);
        }
    }

    private void stage(String type, Draft stage, String suffix) {
        String label = WrittenValues.text(stage.get("StageName"));
        String name = source.name() + (label != null && label.matches("[A-Za-z0-9]+") ? label : "") + suffix;
        resources.add(source, name, type, stage);
        resources.refer(source, "Stage", name);
    }

    /** APIs that have one domain name share its resource, which SAM names by a hash of it. */
    private void domain(String type, String mappingType, Draft mapping) {
        Node written = given.take("Domain");
        if (written == null) {
            return;
        }
        Untranslated domain = new Untranslated(written);
        boolean isPrivate = "PRIVATE".equals(WrittenValues.text(domain.peek("EndpointConfiguration")));
        Node label = Objects.requireNonNullElse(domain.take("DomainName"), mapping.unknown());
        String name = "ApiGatewayDomainName" + (isPrivate || type.contains("V2") ? "V2" : "")
                + DigestUtils.sha1Hex(label.toValue().str()).substring(0, 10);
        resources.add(
                source, name, isPrivate ? type + "V2" : type, source.draft().put("DomainName", label));
        resources.refer(source, isPrivate ? "DomainNameV2" : "DomainName", name);
        resources.add(
                source,
                source.name() + mappingType.substring(mappingType.lastIndexOf(':') + 1),
                isPrivate ? mappingType + "V2" : mappingType,
                mapping.put(isPrivate ? "DomainNameArn" : "DomainName", mapping.ref(name)),
                domain);
    }

    private void usagePlan() {
        for (Node scope : WrittenValues.at(given.peek("Auth"), "UsagePlan/CreateUsagePlan")) {
            if ("NONE".equals(scope.string())) {
                continue;
            }
            String prefix = "SHARED".equals(scope.string()) ? "Serverless" : source.name();
            Draft link = source.draft().put("KeyType", "API_KEY");
            link.put("KeyId", link.ref(prefix + "ApiKey")).put("UsagePlanId", link.ref(prefix + "UsagePlan"));
            for (String kind : List.of("UsagePlan", "ApiKey", "UsagePlanKey")) {
                Draft properties = kind.equals("UsagePlanKey") ? link : source.draft();
                if (prefix.equals(source.name())) {
                    resources.add(source, prefix + kind, "AWS::ApiGateway::" + kind, properties);
                } else {
                    resources.addShared(prefix + kind, "AWS::ApiGateway::" + kind, properties);
                }
                resources.refer(source, kind, prefix + kind);
            }
        }
    }
}
