package dev.stackc.deploy.heat;

import dev.stackc.check.deploy.DeployInvalid;
import dev.stackc.deploy.Json;
import dev.stackc.deploy.LiveStack;
import dev.stackc.deploy.Marks;
import dev.stackc.deploy.Payload;
import dev.stackc.deploy.Proposal;
import dev.stackc.deploy.Snapshot;
import dev.stackc.deploy.Submission;
import dev.stackc.document.Document;
import dev.stackc.document.Node;
import dev.stackc.source.SourceFile;
import dev.stackc.source.Span;
import dev.stackc.value.Bool;
import dev.stackc.value.Dict;
import dev.stackc.value.Int;
import dev.stackc.value.ListValue;
import dev.stackc.value.None;
import dev.stackc.value.Str;
import dev.stackc.value.Value;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** A template with its files, environments and parameters. */
final class HeatPayload implements Payload {
    private static final int TAG_LENGTH = 80;

    /** Heat's own default, after which it fails an operation. */
    private static final Duration STACK_TIMEOUT = Duration.ofHours(1);

    private final HeatCloud cloud;
    private final Submission submission;
    private final Node root;
    private final HeatFiles files;
    private final HeatEnvironments environments;

    HeatPayload(HeatCloud cloud, Submission submission) {
        this.cloud = cloud;
        this.submission = submission;
        this.root = Document.parse(submission.template()).root();
        this.files = new HeatFiles(submission.neighbours());
        files.addNamedByTemplate(submission.template(), root);
        this.environments = new HeatEnvironments(submission, files);
        submission.tags().forEach((key, value) -> {
            String tag = tag(key, value);
            if (tag.codePointCount(0, tag.length()) > TAG_LENGTH || tag.contains(",") || key.contains("=")) {
                throw DeployInvalid.RULE
                        .fault("Heat cannot hold the tag \"" + key + "\"")
                        .note("a tag is sent as KEY=VALUE, in at most " + TAG_LENGTH
                                + " characters and without commas");
            }
        });
    }

    private static String tag(String key, String value) {
        return value.isEmpty() ? key : key + "=" + value;
    }

    private Map<String, String> texts() {
        Map<String, String> texts = new LinkedHashMap<>();
        files.files().forEach((name, file) -> texts.put(name, file.text()));
        texts.putAll(environments.texts());
        return texts;
    }

    @Override
    public Snapshot snapshot() {
        return HeatSnapshots.of(
                Json.of(root), texts(), environments.merged(), submission.tags(), submission.rollback());
    }

    @Override
    public @Nullable Node written(String name) {
        SourceFile file = files.files().get(name);
        return name.isEmpty() ? root : file == null ? null : HeatFiles.template(file);
    }

    @Override
    public @Nullable Span locate(List<String> path) {
        return finder().follow(path).definition();
    }

    private ResourceFinder finder() {
        return new ResourceFinder(root, files.files(), Json.dict(environments.merged(), "resource_registry"));
    }

    @Override
    public List<String> pathIn(String message) {
        return ResourceFinder.pathIn(message);
    }

    @Override
    public Proposal propose(@Nullable LiveStack live, Map<String, String> marks) {
        Snapshot ours = snapshot();
        Snapshot before = live == null ? Snapshot.empty() : cloud.snapshot(live);
        Map<String, String> liveTags = live == null ? Map.of() : live.tags();
        Map<String, String> tags = new LinkedHashMap<>(submission.tags());
        tags.putAll(marks);
        Map<String, String> fingerprints = fingerprints(ours, liveTags);
        boolean rolledBack = live != null && live.isRolledBack();
        fingerprints.forEach((name, fingerprint) -> {
            tags.put(Fingerprint.tag(name), fingerprint);
            if (!rolledBack && fingerprint.equals(liveTags.get(Fingerprint.tag(name)))) {
                copyParameter(name, ours, before);
            }
        });
        boolean changes = live == null
                || live.isFailed()
                || rolledBack
                || !before.sameAs(ours)
                || !liveTags.entrySet().containsAll(tags.entrySet());
        String earlierSecrets = liveTags.get(rolledBack ? Marks.EARLIER_SECRETS : Marks.SECRETS);
        if (earlierSecrets != null) {
            tags.put(Marks.EARLIER_SECRETS, earlierSecrets);
        }
        Dict body = body(tags);
        HeatPreview preview = new HeatPreview(finder());
        if (live != null && changes) {
            preview.ask(cloud.api(), live, body);
        }
        return new Proposal(
                before, changes, preview.effects(), List.of(), preview.notes(), () -> send(live, body, tags));
    }

    private LiveStack send(@Nullable LiveStack live, Dict body, Map<String, String> tags) {
        if (live == null) {
            Dict named = body.copy();
            named.put("stack_name", Str.of(submission.name()));
            return cloud.api().create(submission.name(), named, tags);
        }
        cloud.api().retrying("PUT", HeatApi.path(live), body).requireSuccess();
        return live;
    }

    /** For each parameter whose live value cannot be compared with ours, by name. */
    private Map<String, String> fingerprints(Snapshot ours, Map<String, String> liveTags) {
        Map<String, Value> values = new TreeMap<>();
        for (String name : ours.hidden()) {
            ListValue given = ListValue.of(
                    Json.at(ours.settings(), Snapshot.PARAMETERS, name),
                    Json.at(ours.settings(), Snapshot.PARAMETER_DEFAULTS, name));
            if (!given.iterate().stream().allMatch(None.class::isInstance)) {
                values.put(name, given);
            }
        }
        environments
                .combined()
                .entries()
                .forEach(parts -> values.put(parts.getKey().str(), parts.getValue()));
        return new TreeMap<>(values.entrySet().parallelStream()
                .collect(Collectors.toMap(
                        Map.Entry::getKey,
                        entry -> Fingerprint.of(entry.getValue(), liveTags.get(Fingerprint.tag(entry.getKey()))))));
    }

    private static void copyParameter(String name, Snapshot from, Snapshot to) {
        for (String section : List.of(Snapshot.PARAMETERS, Snapshot.PARAMETER_DEFAULTS)) {
            Value value = Json.dict(from.settings(), section).get(name);
            Dict target = Json.dict(to.settings(), section);
            if (value != null && target.get(name) != null) {
                target.put(name, value);
            }
        }
    }

    /** The whole stack, for a create and an update alike: an update forgets whatever it is not given. */
    private Dict body(Map<String, String> tags) {
        Dict body = Json.object("template", Str.of(submission.template().text()));
        body.put("files", Json.strings(texts()));
        if (!environments.texts().isEmpty()) {
            body.put(
                    "environment_files",
                    ListValue.ofStrings(environments.texts().keySet()));
        }
        body.put("parameters", submission.parameters());
        body.put("disable_rollback", Bool.of(!submission.rollback()));
        body.put(
                "tags",
                Str.of(tags.entrySet().stream()
                        .map(tag -> tag(tag.getKey(), tag.getValue()))
                        .collect(Collectors.joining(","))));
        if (submission.timeout().compareTo(STACK_TIMEOUT) > 0) {
            body.put("timeout_mins", Int.of(submission.timeout().plusSeconds(59).toMinutes()));
        }
        return body;
    }
}
