package dev.stackc.deploy.heat;

import dev.stackc.check.deploy.DeployInvalid;
import dev.stackc.deploy.Drift;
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
import dev.stackc.value.Bool;
import dev.stackc.value.Dict;
import dev.stackc.value.Int;
import dev.stackc.value.ListValue;
import dev.stackc.value.None;
import dev.stackc.value.Str;
import dev.stackc.value.Value;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** A template with its files, environments and parameters. */
final class HeatPayload implements Payload {
    private static final int TAG_LENGTH = 80;

    /** Heat writes paths such as {@code resources.nodes.resources[0].resources.port}. */
    private static final Pattern STEP = Pattern.compile("\\bresources(?:\\.([^\\s.:<\\[]+)|\\[([^\\]]+)])");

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
        this.root = Document.parse(submission.inputs().template()).root();
        this.files = new HeatFiles(submission.inputs());
        this.environments = new HeatEnvironments(submission, files.files().values());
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

    private Map<String, String> texts(Function<SourceFile, String> text) {
        Map<String, String> texts = new LinkedHashMap<>();
        files.files().forEach((name, file) -> texts.put(name, text.apply(file)));
        texts.putAll(environments.texts());
        return texts;
    }

    @Override
    public Snapshot snapshot() {
        return HeatSnapshots.of(
                Json.of(root),
                texts(SourceFile::text),
                environments.merged(),
                submission.tags(),
                submission.rollback());
    }

    @Override
    public @Nullable Node written(String name) {
        SourceFile file = files.files().get(name);
        return name.isEmpty() ? root : file == null ? null : HeatFiles.template(file);
    }

    @Override
    public List<String> pathIn(String message) {
        return STEP.matcher(message)
                .results()
                .map(step -> step.group(1) != null ? step.group(1) : step.group(2))
                .toList();
    }

    @Override
    public Proposal propose(@Nullable LiveStack live, Map<String, String> marks, boolean previews, Drift repaired) {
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
        Foresight foresight = new Foresight(submission);
        List<HeldResource> held = live == null ? List.of() : HeldResource.list(cloud.api(), live);
        if (live != null) {
            foresight.read(live, held);
        }
        HeatRepair repair = new HeatRepair(submission, repaired, foresight);
        boolean changes = live == null
                || live.isFailed()
                || rolledBack
                || !foresight.effects().isEmpty()
                || !before.sameAs(ours)
                || !liveTags.entrySet().containsAll(tags.entrySet());
        String earlierSecrets = liveTags.get(rolledBack ? Marks.EARLIER_SECRETS : Marks.SECRETS);
        if (earlierSecrets != null) {
            tags.put(Marks.EARLIER_SECRETS, earlierSecrets);
        }
        Dict body = body(SourceFile::text, tags, live);
        if (live != null && changes && previews && !repair.hasWork()) {
            new HeatPreview(submission.stack(), foresight).ask(cloud.api(), live, body);
        }
        List<Proposal.Sender> steps = new ArrayList<>();
        steps.add(now -> {
            repair.markDeleted(cloud.api(), held);
            return send(now, repair.hasDetour() ? body(repair::detour, tags, live) : body, tags);
        });
        if (repair.hasDetour()) {
            steps.add(now -> send(now, body, tags));
        }
        return new Proposal(before, changes, foresight.effects(), List.of(), foresight.notes(), steps);
    }

    private LiveStack send(@Nullable LiveStack live, Dict body, Map<String, String> tags) {
        if (live == null) {
            return cloud.api()
                    .create(submission.name(), body.copy().with("stack_name", Str.of(submission.name())), tags);
        }
        cloud.api().update(live, body);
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
    private Dict body(Function<SourceFile, String> text, Map<String, String> tags, @Nullable LiveStack live) {
        Dict body =
                Json.object("template", Str.of(text.apply(submission.inputs().template())));
        body.put("files", Json.strings(texts(text)));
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
        // An update that names no limit keeps the stack's.
        long minutes = submission.timeout().plusSeconds(59).toMinutes();
        if (minutes > Math.max(STACK_TIMEOUT.toMinutes(), live == null ? 0 : live.timeoutMinutes())) {
            body.put("timeout_mins", Int.of(minutes));
        }
        return body;
    }
}
