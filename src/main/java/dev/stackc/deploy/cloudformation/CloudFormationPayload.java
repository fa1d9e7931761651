package dev.stackc.deploy.cloudformation;

import dev.stackc.check.deploy.DeployInvalid;
import dev.stackc.compiler.packaging.Bundle;
import dev.stackc.compiler.packaging.Uploads;
import dev.stackc.deploy.Deadline;
import dev.stackc.deploy.Drift;
import dev.stackc.deploy.Json;
import dev.stackc.deploy.LiveStack;
import dev.stackc.deploy.Payload;
import dev.stackc.deploy.Proposal;
import dev.stackc.deploy.Snapshot;
import dev.stackc.deploy.Submission;
import dev.stackc.deploy.aws.AwsFaults;
import dev.stackc.document.Node;
import dev.stackc.source.Fault;
import dev.stackc.source.SourceFile;
import dev.stackc.source.Span;
import dev.stackc.value.Bool;
import dev.stackc.value.Dict;
import dev.stackc.value.None;
import dev.stackc.value.Sequence;
import dev.stackc.value.Value;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.cloudformation.model.UpdateStackRequest;

/** A template with its nested ones, its code and its parameters. */
final class CloudFormationPayload implements Payload {
    private static final int LARGEST_BODY = 51_200;
    private static final Pattern RESOURCE = Pattern.compile("/Resources/(\\w+)|[Rr]esources? \\[?(\\w+)");
    private static final Pattern UNVERSIONED = Pattern.compile("\\{\\{resolve:ssm:([^:}]+)}}");

    private final CloudFormationCloud cloud;
    private final Submission submission;
    private final SourceFile main;
    private final NestedTemplates templates;
    private final Map<String, String> parameters = new LinkedHashMap<>();
    private final Set<String> capabilities = new TreeSet<>();

    /** Empty where the project names none, and then nothing needs it. */
    private final String bucket;

    CloudFormationPayload(CloudFormationCloud cloud, Submission submission, @Nullable String bucket) {
        this.cloud = cloud;
        this.submission = submission;
        this.bucket = Objects.requireNonNullElse(bucket, "");
        this.main = submission.inputs().template();
        this.templates = new NestedTemplates(submission.inputs(), submission.uploads());
        if (bucket == null) {
            requireNoUpload();
        }
        for (Map.Entry<Value, Value> parameter : submission.parameters().entries()) {
            parameters.put(parameter.getKey().str(), text(parameter.getKey().str(), parameter.getValue()));
        }
        submission.tags().forEach((key, value) -> {
            if (value.isEmpty()) {
                throw DeployInvalid.RULE.fault("the tag \"" + key + "\" is empty, and CloudFormation needs a value");
            }
        });
        for (Value capability : Json.list(submission.option(Submission.CAPABILITIES))) {
            if (!Capabilities.ALL.contains(capability.str())) {
                throw DeployInvalid.RULE
                        .fault("\"" + capability.str() + "\" is not a capability")
                        .note("they are " + String.join(", ", Capabilities.ALL));
            }
            capabilities.add(capability.str());
        }
        templates.roots().values().forEach(root -> capabilities.addAll(Capabilities.neededBy(root)));
        if (capabilities.contains(Capabilities.NAMED_IAM)) {
            capabilities.remove(Capabilities.IAM);
        }
    }

    private static boolean isLarge(String text) {
        return text.getBytes(StandardCharsets.UTF_8).length > LARGEST_BODY;
    }

    private void requireNoUpload() {
        Uploads uploads = submission.uploads();
        if (!uploads.templates().isEmpty()) {
            throw needsBucket(uploads.templates().get(0).name().span(), "a nested template");
        }
        if (!uploads.bundles().isEmpty()) {
            throw needsBucket(uploads.bundles().get(0).path().span(), "a local file or folder");
        }
        if (isLarge(main.text())) {
            throw needsBucket(main.firstLine(), "a template of more than 51,200 bytes");
        }
    }

    private static Fault needsBucket(Span place, String what) {
        return new Fault(DeployInvalid.RULE, place, what + " has to go through S3, and deploy has no \"bucket\"")
                .note("set bucket: under deploy: in stackc.yaml, or pass --bucket with --template");
    }

    private static String text(String name, Value value) {
        if (value instanceof Dict) {
            throw DeployInvalid.RULE
                    .fault("the parameter \"" + name + "\" is a mapping, and CloudFormation takes only text")
                    .note("to send it as JSON, use to_json");
        }
        if (value instanceof Sequence) {
            return value.iterate().stream().map(item -> text(name, item)).collect(Collectors.joining(","));
        }
        return value instanceof Bool ? Boolean.toString(value.truthy()) : value.str();
    }

    @Override
    public Snapshot snapshot() {
        Function<SourceFile, String> urls = nested -> "/stackc/" + "0".repeat(64) + "/" + NestedTemplates.name(nested);
        Snapshot snapshot = TemplateSnapshots.of(
                templates.text(main, bucket, urls),
                url -> {
                    SourceFile nested = templates.named(UploadBucket.nameIn(url));
                    return nested == null ? null : templates.text(nested, bucket, urls);
                },
                parameters,
                submission.tags());
        Dict options = new Dict();
        HeldStack.OPTIONS.stream()
                .filter(key -> !(submission.option(key) instanceof None))
                .forEach(key -> options.put(key, submission.option(key)));
        snapshot.settings().put(Snapshot.OPTIONS, options);
        return snapshot;
    }

    @Override
    public @Nullable Node written(String name) {
        return templates.roots().get(name.isEmpty() ? main : templates.named(name));
    }

    @Override
    public List<String> pathIn(String message) {
        return RESOURCE.matcher(message)
                .results()
                .map(found -> List.of(found.group(1) != null ? found.group(1) : found.group(2)))
                .filter(path -> submission.addresses().nearest(path) != null)
                .findFirst()
                .orElse(List.of());
    }

    /** A new stack gets no change set: that would itself create a stack, and has nothing to tell but additions. */
    @Override
    public Proposal propose(@Nullable LiveStack live, Map<String, String> marks, boolean previews, Drift repaired) {
        Map<String, String> tags = new LinkedHashMap<>(submission.tags());
        tags.putAll(marks);
        List<String> acknowledged = List.copyOf(capabilities);
        if (live == null) {
            return new Proposal(
                    Snapshot.empty(),
                    true,
                    List.of(),
                    acknowledged,
                    List.of(),
                    List.of(none -> cloud.create(upload(tags).create(), tags)));
        }
        Snapshot ours = snapshot();
        HeldStack held = new HeldStack(cloud, live, ours);
        List<String> notes = held.staleStoredValues();
        boolean same = notes.isEmpty() && held.snapshot().sameAs(ours);
        boolean needsUpdate = live.isFailed()
                || !live.tags().equals(tags)
                || held.differsIn(Submission.ROLE)
                || held.differsIn(Submission.NOTIFICATIONS);
        templates.roots().keySet().stream()
                .flatMap(file -> UNVERSIONED.matcher(file.text()).results())
                .map(found ->
                        "no plan shows a new value behind " + found.group() + "; name its version to roll one out")
                .distinct()
                .forEach(notes::add);
        if (!previews) {
            return new Proposal(held.snapshot(), needsUpdate || !same, List.of(), acknowledged, notes, List.of());
        }
        StackRequests requests = upload(tags);
        ChangeSet changeSet = changeSet(live, requests, !repaired.resources().isEmpty(), notes);
        boolean updates = needsUpdate || !(changeSet.isEmpty() || (changeSet.listsOnlyUnchangedNested() && same));
        boolean guards = held.differsIn(Submission.POLICY) || held.differsIn(Submission.PROTECTION);
        // A stack that has failed without a rollback takes only updates that have none either.
        boolean rollback = submission.rollback() && !live.isFailed();
        if (updates) {
            notes.addAll(held.cautions(submission.stack()));
        }
        if (!rollback
                && changeSet.effects().stream()
                        .anyMatch(effect -> effect.action().name().contains("REPLACE"))) {
            notes.add("CloudFormation fails a replacement in an update without rollback, as this one is");
        }
        repaired.resources().stream()
                .filter(drifted -> changeSet.effects().stream()
                        .noneMatch(effect -> effect.resource().equals(drifted.address())))
                .forEach(drifted -> notes.add(
                        "cannot repair " + drifted.address() + ": CloudFormation's change set leaves it as it is"));
        return new Proposal(
                held.snapshot(), updates || guards, changeSet.effects(), acknowledged, notes, List.of(now -> {
                    held.sendGuards();
                    if (guards && !updates) {
                        return null;
                    }
                    if (changeSet.isEmpty()) {
                        return update(requests.update(rollback)) ? live : null;
                    }
                    changeSet.execute(rollback);
                    return live;
                }));
    }

    /** A change set that reaches into nested stacks fails for some sound templates, so one that does not is tried next. */
    private ChangeSet changeSet(LiveStack live, StackRequests requests, boolean revertsDrift, List<String> notes) {
        Deadline deadline = new Deadline(submission.timeout());
        if (!submission.uploads().templates().isEmpty()) {
            try {
                return cloud.newChangeSet(live)
                        .create(requests.changeSet(revertsDrift).includeNestedStacks(true), deadline);
            } catch (Fault fault) {
                if (!AwsFaults.says(fault, ChangeSet.REFUSAL)) {
                    throw fault;
                }
                notes.add(
                        "CloudFormation could not work out the nested stacks, so it has not confirmed replacements in them");
            }
        }
        return cloud.newChangeSet(live).create(requests.changeSet(revertsDrift), deadline);
    }

    /** For a forced update, and one of settings alone: an empty change set cannot be executed. Returns whether it began. */
    private boolean update(UpdateStackRequest request) {
        try {
            cloud.call(api -> api.updateStack(request));
            return true;
        } catch (Fault fault) {
            if (AwsFaults.says(fault, "No updates are to be performed")) {
                return false;
            }
            throw fault;
        }
    }

    private StackRequests upload(Map<String, String> tags) {
        UploadBucket store = new UploadBucket(cloud.clients(), bucket);
        submission.uploads().bundles().stream().map(Bundle::content).distinct().forEach(store::upload);
        String text = linked(main, store, new HashMap<>());
        String url = isLarge(text) ? store.upload(NestedTemplates.name(main), text) : null;
        return new StackRequests(submission, url == null ? text : null, url, parameters, tags, capabilities);
    }

    /** A template's text once all that it nests are in the bucket. */
    private String linked(SourceFile template, UploadBucket store, Map<SourceFile, String> urls) {
        return templates.text(template, bucket, nested -> {
            String url = urls.get(nested);
            if (url == null) {
                url = store.upload(NestedTemplates.name(nested), linked(nested, store, urls));
                urls.put(nested, url);
            }
            return url;
        });
    }
}
