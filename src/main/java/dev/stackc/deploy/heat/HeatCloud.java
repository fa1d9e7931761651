package dev.stackc.deploy.heat;

import dev.stackc.check.deploy.DeployCredentials;
import dev.stackc.check.deploy.DeployInvalid;
import dev.stackc.deploy.Account;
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
import dev.stackc.deploy.UserSetup;
import dev.stackc.stack.ResolvedStack;
import dev.stackc.value.Dict;
import dev.stackc.value.None;
import dev.stackc.value.Value;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** One project of an OpenStack cloud. */
public final class HeatCloud implements Cloud {
    private final @Nullable String cloud;
    private final @Nullable String region;
    private final UserSetup setup;
    private @Nullable HeatApi api;

    /** A null cloud or region is taken from the environment variables. */
    public HeatCloud(@Nullable String cloud, @Nullable String region, UserSetup setup) {
        this.cloud = cloud;
        this.region = region;
        this.setup = setup;
    }

    synchronized HeatApi api() {
        if (api == null) {
            Credentials credentials = Credentials.find(cloud, region, setup);
            if (!credentials.get("cert").isEmpty()) {
                throw DeployCredentials.RULE.fault("client certificates (cert, OS_CERT) are not supported");
            }
            Http http = new Http(setup, credentials.get("cacert"));
            api = new HeatApi(http, new Keystone(http, credentials, region));
        }
        return api;
    }

    @Override
    public Account account() {
        return api().account();
    }

    @Override
    public @Nullable LiveStack find(String name) {
        return api().find(name);
    }

    @Override
    public @Nullable LiveStack refresh(LiveStack stack) {
        return api().show(stack.name(), stack.id());
    }

    @Override
    public Snapshot snapshot(LiveStack stack) {
        String path = HeatApi.path(stack);
        Map<String, String> files = new LinkedHashMap<>();
        Json.dict(api().get(path + "/files"))
                .entries()
                .forEach(file -> files.put(file.getKey().str(), file.getValue().str()));
        return HeatSnapshots.of(
                api().get(path + "/template"),
                files,
                api().get(path + "/environment"),
                stack.tags(),
                stack.rollsBack());
    }

    @Override
    public Dict outputs(LiveStack stack, Consumer<String> problems) {
        Map<String, Value> sorted = new TreeMap<>();
        for (Value output : Json.list(api().get(HeatApi.path(stack)), "stack", "outputs")) {
            sorted.put(Json.text(output, "output_key"), Json.at(output, "output_value"));
            if (Json.at(output, "output_error").truthy()) {
                problems.accept("the output " + Json.text(output, "output_key") + " of " + stack.name()
                        + " has no value: " + Json.text(output, "output_error"));
            }
        }
        Dict outputs = new Dict();
        sorted.forEach(outputs::put);
        return outputs;
    }

    @Override
    public Payload prepare(Submission submission) {
        return new HeatPayload(this, submission);
    }

    @Override
    public EventFeed events(LiveStack stack, boolean onlyFuture) {
        return new HeatEvents(api(), stack, onlyFuture);
    }

    @Override
    public void delete(LiveStack stack, Orphans orphans) {
        Reply reply = api().retrying("DELETE", HeatApi.path(stack), null);
        if (!reply.isNotFound()) {
            reply.requireSuccess();
        }
    }

    @Override
    public @Nullable String cancellation(LiveStack stack) {
        return switch (stack.status()) {
            case "UPDATE_IN_PROGRESS" -> "Cancel and roll back the update of";
            case "CREATE_IN_PROGRESS" -> "Stop the creation of";
            default -> null;
        };
    }

    @Override
    public void cancel(LiveStack stack, List<String> skipped) {
        String action = stack.status().startsWith("CREATE") ? "cancel_without_rollback" : "cancel_update";
        api().once("POST", HeatApi.path(stack) + "/actions", Json.object(action, None.NONE))
                .requireSuccess();
    }

    @Override
    public Drift drift(LiveStack stack, ResolvedStack held, Deadline deadline) {
        return new HeatDrift(api(), held).of(HeldResource.list(api(), stack));
    }

    @Override
    public List<String> wayOut(LiveStack stack) {
        if (stack.status().startsWith("SUSPEND")) {
            return List.of("resume it with: openstack stack resume " + stack.name());
        }
        return List.of(
                stack.status().startsWith("DELETE")
                        ? "remove what still uses the resource, and delete again"
                        : "mend the cause and deploy again, which updates the stack from where it is");
    }

    @Override
    public List<String> instances(Map<String, String> tags) {
        throw DeployInvalid.RULE.fault("\"instances\" finds EC2 instances; for a Heat stack, use \"hosts\"");
    }

    @Override
    public void close() {
        // Planning leaves nothing behind in Heat.
    }
}
