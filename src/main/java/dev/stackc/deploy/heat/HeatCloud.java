package dev.stackc.deploy.heat;

import dev.stackc.check.deploy.DeployCredentials;
import dev.stackc.check.deploy.DeployInvalid;
import dev.stackc.deploy.Account;
import dev.stackc.deploy.Cloud;
import dev.stackc.deploy.EventFeed;
import dev.stackc.deploy.Json;
import dev.stackc.deploy.LiveStack;
import dev.stackc.deploy.Payload;
import dev.stackc.deploy.Snapshot;
import dev.stackc.deploy.Submission;
import dev.stackc.deploy.network.CaFile;
import dev.stackc.value.Dict;
import dev.stackc.value.Value;
import java.nio.file.Path;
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
    private final Map<String, String> environment;
    private final Path workingDirectory;
    private @Nullable HeatApi api;

    /** A null cloud or region is taken from the environment variables. */
    public HeatCloud(
            @Nullable String cloud, @Nullable String region, Map<String, String> environment, Path workingDirectory) {
        this.cloud = cloud;
        this.region = region;
        this.environment = environment;
        this.workingDirectory = workingDirectory;
    }

    HeatApi api() {
        if (api == null) {
            Credentials credentials = Credentials.find(cloud, environment, workingDirectory);
            if (!credentials.get("cert").isEmpty()) {
                throw DeployCredentials.RULE.fault("client certificates (cert, OS_CERT) are not supported");
            }
            String caFile = credentials.get("cacert");
            Http http = new Http(
                    environment, caFile.isEmpty() ? null : CaFile.named(caFile, environment, workingDirectory));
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
    public void delete(LiveStack stack) {
        Reply reply = api().retrying("DELETE", HeatApi.path(stack), null);
        if (!reply.isNotFound()) {
            reply.requireSuccess();
        }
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
