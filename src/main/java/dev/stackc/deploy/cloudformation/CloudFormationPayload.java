package dev.stackc.deploy.cloudformation;

import dev.stackc.check.deploy.DeployInvalid;
import dev.stackc.deploy.Deadline;
import dev.stackc.deploy.Json;
import dev.stackc.deploy.LiveStack;
import dev.stackc.deploy.Payload;
import dev.stackc.deploy.Proposal;
import dev.stackc.deploy.Snapshot;
import dev.stackc.deploy.Submission;
import dev.stackc.deploy.aws.AwsFaults;
import dev.stackc.document.Node;
import dev.stackc.source.Fault;
import dev.stackc.source.Span;
import dev.stackc.value.Bool;
import dev.stackc.value.Dict;
import dev.stackc.value.Sequence;
import dev.stackc.value.Str;
import dev.stackc.value.Value;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import software.amazon.awssdk.services.cloudformation.model.CreateChangeSetRequest;
import software.amazon.awssdk.services.cloudformation.model.CreateStackRequest;
import software.amazon.awssdk.services.cloudformation.model.Parameter;
import software.amazon.awssdk.services.cloudformation.model.Tag;

/** A template with its nested ones and its parameters. */
final class CloudFormationPayload implements Payload {
    private static final int LARGEST_BODY = 51_200;
    private static final Pattern RESOURCE = Pattern.compile("/Resources/(\\w+)|[Rr]esources? \\[?(\\w+)");

    private final CloudFormationCloud cloud;
    private final Submission submission;
    private final @Nullable String bucket;
    private final NestedTemplates main;
    private final Map<String, String> parameters = new LinkedHashMap<>();
    private final Set<String> capabilities = new TreeSet<>();

    /** A request takes a template's text or its URL. */
    private record Template(@Nullable String body, @Nullable String url) {}

    CloudFormationPayload(CloudFormationCloud cloud, Submission submission, @Nullable String bucket) {
        this.cloud = cloud;
        this.submission = submission;
        this.bucket = bucket;
        this.main = NestedTemplates.read(submission.template(), submission.neighbours());
        if (bucket == null && (!main.children().isEmpty() || isLarge(main.file().text()))) {
            throw needsBucket();
        }
        for (Map.Entry<Value, Value> parameter : submission.parameters().entries()) {
            parameters.put(parameter.getKey().str(), text(parameter.getKey().str(), parameter.getValue()));
        }
        submission.tags().forEach((key, value) -> {
            if (value.isEmpty()) {
                throw DeployInvalid.RULE.fault("the tag \"" + key + "\" is empty, and CloudFormation needs a value");
            }
        });
        for (String capability : submission.capabilities()) {
            if (!Capabilities.ALL.contains(capability)) {
                throw DeployInvalid.RULE
                        .fault("\"" + capability + "\" is not a capability")
                        .note("they are " + String.join(", ", Capabilities.ALL));
            }
            capabilities.add(capability);
        }
        main.all().values().forEach(template -> capabilities.addAll(Capabilities.neededBy(template.root())));
        if (capabilities.contains(Capabilities.NAMED_IAM)) {
            capabilities.remove(Capabilities.IAM);
        }
    }

    private static boolean isLarge(String text) {
        return text.getBytes(StandardCharsets.UTF_8).length > LARGEST_BODY;
    }

    private Fault needsBucket() {
        Optional<NestedTemplates.Child> child =
                main.children().values().stream().findFirst();
        return new Fault(
                        DeployInvalid.RULE,
                        child.map(first -> first.url().span())
                                .orElse(main.file().firstLine()),
                        (child.isPresent() ? "a nested template" : "a template of more than 51,200 bytes")
                                + " has to go through S3, and deploy has no \"bucket\"")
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
        Map<String, NestedTemplates> all = main.all();
        Function<NestedTemplates, String> urls = nested -> "/stackc/" + "0".repeat(64) + "/" + nested.name();
        return TemplateSnapshots.of(
                main.text(urls),
                url -> {
                    NestedTemplates nested = all.get(TemplateBucket.nameIn(url));
                    return nested == null ? null : nested.text(urls);
                },
                parameters,
                submission.tags());
    }

    @Override
    public @Nullable Node written(String name) {
        NestedTemplates template = name.isEmpty() ? main : main.all().get(name);
        return template == null ? null : template.root();
    }

    @Override
    public @Nullable Span locate(List<String> path) {
        return main.locate(path);
    }

    @Override
    public List<String> pathIn(String message) {
        return RESOURCE.matcher(message)
                .results()
                .map(found -> List.of(found.group(1) != null ? found.group(1) : found.group(2)))
                .filter(path -> main.locate(path) != null)
                .findFirst()
                .orElse(List.of());
    }

    /** A new stack gets no change set: that would itself create a stack, and has nothing to tell but additions. */
    @Override
    public Proposal propose(@Nullable LiveStack live, Map<String, String> marks) {
        Map<String, String> tags = new LinkedHashMap<>(submission.tags());
        tags.putAll(marks);
        if (live == null) {
            return new Proposal(
                    Snapshot.empty(), true, List.of(), List.copyOf(capabilities), List.of(), () -> create(tags));
        }
        Snapshot ours = snapshot();
        Snapshot before = cloud.snapshot(live);
        dropUnknowable(before);
        Template template = upload();
        List<String> notes = new ArrayList<>();
        ChangeSet changeSet = changeSet(live, template, tags, notes);
        boolean idle = changeSet.isEmpty() || (changeSet.listsOnlyUnchangedNested() && before.sameAs(ours));
        boolean changes = !idle || !live.tags().equals(tags);
        if (parameters.keySet().stream().anyMatch(ours.hidden()::contains)) {
            notes.add("a changed NoEcho parameter shows only as a change to the resources that use it");
        }
        return new Proposal(before, changes, changeSet.effects(), List.copyOf(capabilities), notes, () -> {
            if (changeSet.isEmpty()) {
                return update(live, template, tags);
            }
            changeSet.execute(submission.rollback());
            return live;
        });
    }

    /** A change set that reaches into nested stacks fails for some sound templates, so one that does not is tried next. */
    private ChangeSet changeSet(LiveStack live, Template template, Map<String, String> tags, List<String> notes) {
        CreateChangeSetRequest request = CreateChangeSetRequest.builder()
                .templateBody(template.body())
                .templateURL(template.url())
                .parameters(parameters())
                .tags(tags(tags))
                .capabilitiesWithStrings(capabilities)
                .build();
        Deadline deadline = new Deadline(submission.timeout());
        if (!main.children().isEmpty()) {
            try {
                return cloud.newChangeSet(live).create(request.toBuilder().includeNestedStacks(true), deadline);
            } catch (Fault fault) {
                if (!AwsFaults.says(fault, ChangeSet.REFUSAL)) {
                    throw fault;
                }
                notes.add(
                        "CloudFormation could not work out the nested stacks, so it has not confirmed replacements in them");
            }
        }
        return cloud.newChangeSet(live).create(request.toBuilder(), deadline);
    }

    /** CloudFormation masks NoEcho values, and lists defaults as though they had been given. */
    private void dropUnknowable(Snapshot live) {
        Dict values = Json.dict(live.settings(), Snapshot.PARAMETERS);
        for (Value key : values.iterate()) {
            String name = key.str();
            Value fallback = Json.at(live.template(), "Parameters", name, "Default");
            boolean hidden = live.hidden().contains(name);
            if (hidden && parameters.containsKey(name)) {
                values.put(key, Str.of(parameters.get(name)));
            } else if (hidden
                    || (!parameters.containsKey(name) && Json.text(values, name).equalsIgnoreCase(fallback.str()))) {
                values.remove(key);
            }
        }
    }

    private LiveStack create(Map<String, String> tags) {
        Template template = upload();
        return cloud.create(
                CreateStackRequest.builder()
                        .stackName(submission.name())
                        .templateBody(template.body())
                        .templateURL(template.url())
                        .parameters(parameters())
                        .tags(tags(tags))
                        .capabilitiesWithStrings(capabilities)
                        .disableRollback(!submission.rollback())
                        .clientRequestToken(CloudFormationCloud.newToken())
                        .build(),
                tags);
    }

    /** For a forced update, and one of tags alone: an empty change set cannot be executed. */
    private @Nullable LiveStack update(LiveStack live, Template template, Map<String, String> tags) {
        try {
            cloud.call(api -> api.updateStack(request -> request.stackName(live.name())
                    .templateBody(template.body())
                    .templateURL(template.url())
                    .parameters(parameters())
                    .tags(tags(tags))
                    .capabilitiesWithStrings(capabilities)
                    .disableRollback(!submission.rollback())
                    .clientRequestToken(CloudFormationCloud.newToken())));
            return live;
        } catch (Fault fault) {
            if (AwsFaults.says(fault, "No updates are to be performed")) {
                return null;
            }
            throw fault;
        }
    }

    private Template upload() {
        if (bucket == null) {
            return new Template(main.file().text(), null);
        }
        TemplateBucket store = new TemplateBucket(cloud.clients(), bucket);
        String text = linked(main, store, new HashMap<>());
        return isLarge(text) ? new Template(null, store.upload(main.name(), text)) : new Template(text, null);
    }

    /** A template's text once all that it nests are in the bucket. */
    private static String linked(NestedTemplates template, TemplateBucket store, Map<String, String> urls) {
        return template.text(nested -> {
            String url = urls.get(nested.name());
            if (url == null) {
                url = store.upload(nested.name(), linked(nested, store, urls));
                urls.put(nested.name(), url);
            }
            return url;
        });
    }

    private List<Parameter> parameters() {
        return parameters.entrySet().stream()
                .map(each -> Parameter.builder()
                        .parameterKey(each.getKey())
                        .parameterValue(each.getValue())
                        .build())
                .toList();
    }

    private static List<Tag> tags(Map<String, String> tags) {
        return tags.entrySet().stream()
                .map(each ->
                        Tag.builder().key(each.getKey()).value(each.getValue()).build())
                .toList();
    }
}
