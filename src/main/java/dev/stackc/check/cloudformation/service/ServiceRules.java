package dev.stackc.check.cloudformation.service;

import dev.stackc.check.cloudformation.index.IndexedTemplate;
import dev.stackc.check.cloudformation.index.Terms;
import dev.stackc.check.cloudformation.rule.service.CloudFormationPlainPassword;
import dev.stackc.source.Wording;
import dev.stackc.stack.Resource;
import dev.stackc.stack.Term;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** What single services demand of a resolved resource beyond any schema. A service's checks load when its type is met. */
public final class ServiceRules {
    private ServiceRules() {}

    public static void check(Resource resource, IndexedTemplate template) {
        ServiceFindings found = new ServiceFindings(resource, template);
        switch (resource.type()) {
            case "AWS::Backup::BackupPlan" -> DataStores.coldStorage(found);
            case "AWS::CertificateManager::Certificate" -> Domains.validation(found);
            case "AWS::CloudFront::Distribution" -> Domains.origins(found);
            case "AWS::CodeBuild::Project" -> Pipelines.buildRole(found);
            case "AWS::CodePipeline::Pipeline" -> Pipelines.stages(found);
            case "AWS::DynamoDB::Table" -> DataStores.tableKeys(found);
            case "AWS::ECS::Service" -> Containers.service(found);
            case "AWS::ECS::TaskDefinition" -> Containers.hostPorts(found);
            case "AWS::ElastiCache::ReplicationGroup" -> DataStores.failover(found);
            case "AWS::Events::Rule" -> Messaging.schedule(found);
            case "AWS::Lambda::EventSourceMapping" -> Lambdas.visibility(found);
            case "AWS::Lambda::Function" -> Lambdas.runtime(found);
            case "AWS::Logs::SubscriptionFilter" -> Messaging.filters(found);
            case "AWS::RDS::DBInstance" -> DataStores.instanceClass(found);
            case "AWS::Route53::RecordSet" -> Domains.zone(found);
            case "AWS::SQS::Queue" -> Messaging.queue(found);
            case "AWS::SSM::Document" -> Workflows.document(found);
            case "AWS::StepFunctions::StateMachine" -> Workflows.stateMachine(found);
            default -> {
                if (resource.type().startsWith("AWS::EC2::")) {
                    new Networks(found).check();
                }
            }
        }
        passwords(resource.properties(), found);
    }

    private static void passwords(Term value, ServiceFindings found) {
        for (Map.Entry<String, Term.Field> field : value.fields().entrySet()) {
            String key = field.getKey();
            if ((key.endsWith("Password") || key.equals("PasswordParam"))
                    && field.getValue().value() instanceof Term.Scalar text
                    && text.literal() != null
                    && text.span().equals(text.written())
                    && text.text() != null
                    && !List.of("", "true", "false").contains(text.value().str().toLowerCase(Locale.ROOT))) {
                found.report(
                        CloudFormationPlainPassword.RULE,
                        text,
                        "whoever may read this stack's template can read " + Wording.quote(key),
                        "use a NoEcho parameter or a secretsmanager reference");
            }
        }
        for (Term part : value instanceof Term.Unknown ? Terms.branches(value) : value.parts()) {
            passwords(part, found);
        }
    }
}
