package dev.stackc.deploy.cloudformation;

import dev.stackc.check.deploy.DeployNoStack;
import dev.stackc.compiler.Guard;
import dev.stackc.deploy.Account;
import dev.stackc.deploy.Backoff;
import dev.stackc.deploy.Cloud;
import dev.stackc.deploy.Deadline;
import dev.stackc.deploy.Drift;
import dev.stackc.deploy.EventFeed;
import dev.stackc.deploy.Json;
import dev.stackc.deploy.LiveStack;
import dev.stackc.deploy.Orphans;
import dev.stackc.deploy.Payload;
import dev.stackc.deploy.Snapshot;
import dev.stackc.deploy.Submission;
import dev.stackc.deploy.aws.AwsClients;
import dev.stackc.deploy.aws.AwsFaults;
import dev.stackc.deploy.aws.Ec2Instances;
import dev.stackc.source.Diagnostic;
import dev.stackc.source.Fault;
import dev.stackc.stack.ResolvedStack;
import dev.stackc.value.Dict;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.UUID;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.core.exception.SdkException;
import software.amazon.awssdk.services.cloudformation.CloudFormationClient;
import software.amazon.awssdk.services.cloudformation.model.CreateStackRequest;
import software.amazon.awssdk.services.cloudformation.model.Stack;
import software.amazon.awssdk.services.cloudformation.model.TemplateStage;
import software.amazon.awssdk.services.sts.StsClient;

/** One region of an AWS account. */
public final class CloudFormationCloud implements Cloud {
    static final String SERVICE = "CloudFormation";

    private static final Set<String> ONLY_DELETABLE =
            Set.of("ROLLBACK_COMPLETE", "ROLLBACK_FAILED", "DELETE_FAILED", "REVIEW_IN_PROGRESS");

    private final Supplier<AwsClients> connection;
    private final @Nullable String bucket;
    private final List<ChangeSet> changeSets = new CopyOnWriteArrayList<>();
    private @Nullable AwsClients clients;
    private @Nullable CloudFormationClient client;
    private @Nullable Account account;

    public CloudFormationCloud(Supplier<AwsClients> connection, @Nullable String bucket) {
        this.connection = connection;
        this.bucket = bucket;
    }

    synchronized AwsClients clients() {
        if (clients == null) {
            clients = connection.get();
        }
        return clients;
    }

    private synchronized CloudFormationClient client() {
        if (client == null) {
            client = clients().cloudFormation(Backoff.ATTEMPTS);
        }
        return client;
    }

    <T> T call(Function<CloudFormationClient, T> request) {
        return AwsFaults.call(SERVICE, () -> request.apply(client()));
    }

    /** Makes a request safe to repeat, and marks its events as ours. */
    static String newToken() {
        return "stackc-" + UUID.randomUUID();
    }

    @Override
    public synchronized Account account() {
        if (account == null) {
            try (StsClient sts = clients().sts()) {
                String id = AwsFaults.call("STS", sts::getCallerIdentity).account();
                if (id == null) {
                    throw AwsFaults.notAws("STS", 200);
                }
                Object endpoint = clients().endpoint("CLOUDFORMATION");
                account = new Account(
                        endpoint == null ? "AWS" : "AWS at " + endpoint,
                        "account",
                        id,
                        id,
                        clients().region());
            }
        }
        return account;
    }

    private @Nullable Stack describe(String nameOrId) {
        try {
            List<Stack> stacks = call(api -> api.describeStacks(request -> request.stackName(nameOrId)))
                    .stacks();
            if (stacks.isEmpty()) {
                throw AwsFaults.notAws(SERVICE, 200);
            }
            return stacks.get(0);
        } catch (Fault fault) {
            if (AwsFaults.says(fault, "does not exist")) {
                return null;
            }
            throw fault;
        }
    }

    Stack require(LiveStack stack) {
        Stack described = describe(stack.id());
        if (described == null) {
            throw DeployNoStack.RULE.fault("the stack " + stack.name() + " is gone");
        }
        return described;
    }

    @Override
    public @Nullable LiveStack find(String name) {
        LiveStack stack = live(describe(name));
        return stack == null || stack.status().equals("DELETE_COMPLETE") ? null : stack;
    }

    @Override
    public @Nullable LiveStack refresh(LiveStack stack) {
        return live(describe(stack.id()));
    }

    private static @Nullable LiveStack live(@Nullable Stack stack) {
        if (stack == null) {
            return null;
        }
        Map<String, String> tags = new LinkedHashMap<>();
        stack.tags().forEach(tag -> tags.put(tag.key(), Objects.requireNonNullElse(tag.value(), "")));
        String status = stack.stackStatusAsString();
        return new LiveStack(
                stack.stackName(),
                stack.stackId(),
                status,
                Objects.requireNonNullElse(stack.stackStatusReason(), ""),
                String.valueOf(stack.lastUpdatedTime()),
                tags,
                status.equals("CREATE_FAILED")
                        ? Boolean.TRUE.equals(stack.disableRollback())
                        : !ONLY_DELETABLE.contains(status),
                false,
                0);
    }

    @Override
    public Snapshot snapshot(LiveStack stack) {
        return snapshot(stack, require(stack));
    }

    Snapshot snapshot(LiveStack stack, Stack described) {
        String body = call(api ->
                        api.getTemplate(request -> request.stackName(stack.id()).templateStage(TemplateStage.ORIGINAL)))
                .templateBody();
        Map<String, String> parameters = new LinkedHashMap<>();
        described
                .parameters()
                .forEach(each ->
                        parameters.put(each.parameterKey(), Objects.requireNonNullElse(each.parameterValue(), "")));
        return TemplateSnapshots.of(Objects.requireNonNullElse(body, ""), this::download, parameters, stack.tags());
    }

    private @Nullable String download(String url) {
        return bucket == null ? null : new UploadBucket(clients(), bucket).download(url);
    }

    @Override
    public Dict outputs(LiveStack stack, Consumer<String> problems) {
        Map<String, String> outputs = new TreeMap<>();
        require(stack)
                .outputs()
                .forEach(each -> outputs.put(each.outputKey(), Objects.requireNonNullElse(each.outputValue(), "")));
        return Json.strings(outputs);
    }

    @Override
    public Payload prepare(Submission submission) {
        return new CloudFormationPayload(this, submission, bucket);
    }

    @Override
    public EventFeed events(LiveStack stack, boolean onlyFuture) {
        return new CloudFormationEvents(this, stack.id(), onlyFuture);
    }

    /** Where it is unclear whether a request arrived, the stack is looked for before another goes. */
    LiveStack create(CreateStackRequest request, Map<String, String> tags) {
        Backoff backoff = new Backoff();
        try (CloudFormationClient once = clients().cloudFormation(1)) {
            for (int attempt = 1; ; attempt++) {
                try {
                    return LiveStack.accepted(
                            request.stackName(), once.createStack(request).stackId(), tags);
                } catch (SdkException | UncheckedIOException failure) {
                    if (attempt == 1 && !AwsFaults.isPassing(failure)) {
                        throw AwsFaults.of(SERVICE, failure);
                    }
                    backoff.pause();
                    LiveStack found = find(request.stackName());
                    if (found != null && found.tags().equals(tags)) {
                        return found;
                    }
                    if (attempt == Backoff.ATTEMPTS || !AwsFaults.isPassing(failure)) {
                        throw AwsFaults.of(SERVICE, failure);
                    }
                }
            }
        }
    }

    @Override
    public void delete(LiveStack stack, Orphans orphans) {
        new Recovery(this, stack).delete(orphans);
    }

    @Override
    public @Nullable String cancellation(LiveStack stack) {
        return new Recovery(this, stack).cancellation();
    }

    @Override
    public void cancel(LiveStack stack, List<String> skipped) {
        new Recovery(this, stack).cancel(skipped);
    }

    @Override
    public List<String> wayOut(LiveStack stack) {
        return new Recovery(this, stack).wayOut();
    }

    @Override
    public Drift drift(LiveStack stack, ResolvedStack held, Deadline deadline) {
        return new DriftDetection(this, deadline).of(stack.id());
    }

    @Override
    public List<String> instances(Map<String, String> tags) {
        return new Ec2Instances(clients()).running(tags);
    }

    /** The stacks that import an export; none where CloudFormation will not say. */
    List<String> importers(String export) {
        try {
            return call(api -> api.listImportsPaginator(request -> request.exportName(export)).imports().stream()
                    .toList());
        } catch (Fault notImportedOrDenied) {
            return List.of();
        }
    }

    /** A change set that {@link #close} will remove. */
    ChangeSet newChangeSet(LiveStack stack) {
        ChangeSet changeSet = new ChangeSet(this, stack.name());
        changeSets.add(changeSet);
        return changeSet;
    }

    @Override
    public void close() {
        List<Diagnostic> left = new ArrayList<>();
        for (ChangeSet changeSet : List.copyOf(changeSets)) {
            if (changeSets.remove(changeSet)) {
                left.addAll(Guard.run(null, changeSet::discard));
            }
        }
        if (!left.isEmpty()) {
            throw new Fault(left);
        }
    }
}
