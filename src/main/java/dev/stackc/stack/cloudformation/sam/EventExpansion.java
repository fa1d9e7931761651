package dev.stackc.stack.cloudformation.sam;

import dev.stackc.document.MapNode;
import dev.stackc.document.Node;
import dev.stackc.stack.cloudformation.template.WrittenValues;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** One entry of the {@code Events} of a function or a state machine. */
final class EventExpansion {
    private static final String POLLED = "Queue>EventSourceArn Stream>EventSourceArn Broker>EventSourceArn"
            + " Cluster>EventSourceArn BatchSize Enabled StartingPosition StartingPositionTimestamp"
            + " MaximumBatchingWindowInSeconds MaximumRetryAttempts BisectBatchOnFunctionError MaximumRecordAgeInSeconds"
            + " ParallelizationFactor Topics Queues SourceAccessConfigurations TumblingWindowInSeconds"
            + " FunctionResponseTypes FilterCriteria KmsKeyArn ScalingConfig ProvisionedPollerConfig MetricsConfig";

    private final ServerlessResource source;
    private final MapNode.Entry event;
    private final String invoked;
    private final GeneratedResources resources;
    private final Untranslated given;
    private final String name;
    private final Draft draft;

    /** {@code invoked} is the name of the source, or of its alias. */
    EventExpansion(ServerlessResource source, MapNode.Entry event, String invoked, GeneratedResources resources) {
        this.source = source;
        this.event = event;
        this.invoked = invoked;
        this.resources = resources;
        this.given = new Untranslated(event.value().get("Properties"));
        this.name = source.name() + event.name();
        this.draft = new Draft(event.key().span());
    }

    void expand(Node root) {
        switch (String.valueOf(WrittenValues.text(event.value().get("Type")))) {
            case "Api" -> api(root, "Api", "RestApiId", "ServerlessRestApi");
            case "HttpApi" -> api(root, "HttpApi", "ApiId", "ServerlessHttpApi");
            case "SQS", "Kinesis", "DynamoDB", "MQ", "MSK", "DocumentDB", "SelfManagedKafka" ->
                add(
                        "",
                        "AWS::Lambda::EventSourceMapping",
                        given.move(POLLED, draft.put("FunctionName", draft.ref(invoked))));
            case "Schedule", "CloudWatchEvent", "EventBridgeRule" -> rule();
            case "ScheduleV2" -> schedule();
            case "SNS" -> subscription();
            case "S3" -> {
                await(target(given.take("Bucket")), name + "Permission");
                permit("Permission", "s3", given);
            }
            case "Cognito" -> {
                await(target(given.peek("UserPool")), invoked);
                resources.add(
                        source,
                        source.name() + "CognitoPermission",
                        "AWS::Lambda::Permission",
                        permission("cognito-idp"),
                        given);
            }
            case "CloudWatchLogs" -> {
                add(
                        "",
                        "AWS::Logs::SubscriptionFilter",
                        given.move("LogGroupName FilterPattern", draft.put("DestinationArn", arn())));
                permit("Permission", "logs", new Untranslated(null));
            }
            case "IoTRule" -> {
                Draft action = draft.another().put("Lambda", draft.another().put("FunctionArn", arn()));
                Draft payload = given.move(
                        "Sql AwsIotSqlVersion", draft.another().put("Actions", draft.list(List.of(action.node()))));
                add("", "AWS::IoT::TopicRule", draft.put("TopicRulePayload", payload));
                permit("Permission", "iot", new Untranslated(null));
            }
            case "AlexaSkill" -> permit("Permission", "alexa-appkit", given);
            default -> {}
        }
    }

    private boolean isFunction() {
        return source.kind().equals("Function");
    }

    private Node arn() {
        return isFunction() && invoked.equals(source.name()) ? draft.arn(invoked) : draft.ref(invoked);
    }

    private void add(String suffix, String type, Draft properties) {
        resources.add(source, name + suffix, type, properties, given);
    }

    private Draft permission(String service) {
        return draft.another()
                .put("Action", "lambda:InvokeFunction")
                .put("FunctionName", draft.ref(invoked))
                .put("Principal", service + ".amazonaws.com");
    }

    /** A function gets a permission, and a state machine a role. */
    private void permit(String suffix, String service, Untranslated rest) {
        if (isFunction()) {
            resources.add(source, name + suffix, "AWS::Lambda::Permission", permission(service), rest);
        } else {
            resources.add(source, name + "Role", "AWS::IAM::Role", RoleExpansion.trusting(service, draft), rest);
        }
    }

    private static @Nullable String target(@Nullable Node reference) {
        return reference == null
                ? null
                : WrittenValues.text(reference instanceof MapNode ? reference.get("Ref") : reference);
    }

    /** For a source with a condition, SAM guards the reference, which {@code DependsOn} cannot say. */
    private void await(@Nullable String waiting, String awaited) {
        if (waiting != null && source.body().get("Condition") == null) {
            resources.await(waiting, draft.text(awaited));
        }
    }

    private void api(Node root, String kind, String idKey, String implicit) {
        String id = given.peek(idKey) == null ? implicit : target(given.peek(idKey));
        Node declared = root.get("Resources") instanceof MapNode written && id != null ? written.get(id) : null;
        Node api = declared == null ? null : declared.get("Properties");
        if (implicit.equals(id) && !resources.has(implicit)) {
            Draft properties = draft.another().putAll(ServerlessResource.globals(root, kind, null));
            properties.put("StageName", kind.equals("Api") ? draft.text("Prod") : null);
            ServerlessResource made =
                    new ServerlessResource(draft.text(implicit), draft.another().node(), kind, properties.node());
            ApiExpansion expansion = new ApiExpansion(made, new Untranslated(made.properties()), resources);
            if (kind.equals("Api")) {
                expansion.rest();
            } else {
                expansion.http();
            }
        }
        // SAM writes the integration into a definition of its own making.
        boolean integrated = declared == null
                || ((ServerlessResource.PREFIX + kind).equals(WrittenValues.text(declared.get("Type")))
                        && (api == null || (api.get("DefinitionBody") == null && api.get("DefinitionUri") == null)));
        await(integrated ? id : null, invoked);
        String stage = declared == null ? "Prod" : api == null ? null : WrittenValues.text(api.get("StageName"));
        String suffix = kind.equals("HttpApi") ? "" : stage != null && stage.matches("[A-Za-z0-9]+") ? stage : "Stage";
        if (id != null && resources.has(id)) {
            given.take(idKey);
            if (isFunction()
                    && source.body().get("Condition") == null
                    && (declared == null || declared.get("Condition") == null)) {
                resources.await(name + "Permission" + suffix, draft.text(id));
            }
        }
        permit("Permission" + suffix, "apigateway", given);
    }

    private void rule() {
        given.move(
                "Schedule>ScheduleExpression Pattern>EventPattern EventBusName Name RuleName>Name Description State",
                draft);
        Draft target = given.move(
                "Input InputPath InputTransformer RetryPolicy", draft.another().put("Arn", arn()));
        target.put("Id", isFunction() ? "LambdaTarget" : "StepFunctionsTarget");
        if (!isFunction()) {
            given.move("RoleArn", target.put("RoleArn", draft.arn(name + "Role")));
        }
        deadLetters();
        add("", "AWS::Events::Rule", draft.put("Targets", draft.list(List.of(target.node()))));
        permit("Permission", "events", new Untranslated(null));
    }

    private void deadLetters() {
        Node config = given.peek("DeadLetterConfig");
        if (config != null && config.get("Type") != null) {
            String queue = Objects.requireNonNullElse(WrittenValues.text(config.get("QueueLogicalId")), name + "Queue");
            resources.add(source, queue, "AWS::SQS::Queue", draft.another());
            queuePolicy(name + "QueuePolicy", draft.ref(queue));
        }
    }

    private void queuePolicy(String policy, Node queue) {
        resources.add(
                source,
                policy,
                "AWS::SQS::QueuePolicy",
                draft.another().put("Queues", draft.list(List.of(queue))).put("PolicyDocument", draft.unknown()));
    }

    private void schedule() {
        Draft target = given.move("Input RetryPolicy RoleArn", draft.another().put("Arn", arn()));
        if (target.get("RoleArn") == null) {
            Draft role = given.move("PermissionsBoundary", RoleExpansion.trusting("scheduler", draft));
            resources.add(source, name + "Role", "AWS::IAM::Role", role);
            target.put("RoleArn", draft.arn(name + "Role"));
        }
        deadLetters();
        draft.put("FlexibleTimeWindow", draft.another().put("Mode", "OFF")).put("Target", target);
        add(
                "",
                "AWS::Scheduler::Schedule",
                given.move(
                        "ScheduleExpression FlexibleTimeWindow Name State Description StartDate EndDate"
                                + " ScheduleExpressionTimezone GroupName KmsKeyArn",
                        draft));
    }

    private void subscription() {
        Node queued = given.peek("SqsSubscription");
        given.move("Topic>TopicArn Region FilterPolicy FilterPolicyScope RedrivePolicy", draft);
        if (queued == null || "false".equalsIgnoreCase(WrittenValues.text(queued))) {
            add("", "AWS::SNS::Subscription", draft.put("Protocol", "lambda").put("Endpoint", arn()));
            permit("Permission", "sns", new Untranslated(null));
            return;
        }
        if (!(queued instanceof MapNode)) {
            resources.add(source, name + "Queue", "AWS::SQS::Queue", draft.another());
        }
        Node queue = queued instanceof MapNode
                ? Objects.requireNonNullElse(queued.get("QueueArn"), draft.unknown())
                : draft.arn(name + "Queue");
        queuePolicy(
                Objects.requireNonNullElse(
                        WrittenValues.text(queued.get("QueuePolicyLogicalId")), name + "QueuePolicy"),
                draft.unknown());
        resources.add(
                source,
                name + "EventSourceMapping",
                "AWS::Lambda::EventSourceMapping",
                draft.another().put("FunctionName", draft.ref(invoked)).put("EventSourceArn", queue));
        add("", "AWS::SNS::Subscription", draft.put("Protocol", "sqs").put("Endpoint", queue));
    }
}
