package dev.stackc.deploy.session;

import dev.stackc.check.Kind;
import dev.stackc.check.deploy.DeployInvalid;
import dev.stackc.check.deploy.DeployLocked;
import dev.stackc.check.deploy.DeployStandIn;
import dev.stackc.compiler.Artifact;
import dev.stackc.compiler.Compilation;
import dev.stackc.compiler.Placement;
import dev.stackc.compiler.Request;
import dev.stackc.compiler.Validation;
import dev.stackc.deploy.Json;
import dev.stackc.deploy.Marks;
import dev.stackc.deploy.Payload;
import dev.stackc.deploy.Snapshot;
import dev.stackc.deploy.Submission;
import dev.stackc.document.MapNode;
import dev.stackc.document.Node;
import dev.stackc.review.golden.GoldenFolder;
import dev.stackc.source.Diagnostic;
import dev.stackc.source.Fault;
import dev.stackc.source.Placeholder;
import dev.stackc.source.SourceFile;
import dev.stackc.source.Sources;
import dev.stackc.source.Spelling;
import dev.stackc.value.Dict;
import dev.stackc.value.None;
import dev.stackc.value.Str;
import dev.stackc.value.Value;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A target that has been rendered with its real secrets, and is ready to be sent. */
final class Candidate {
    final Payload payload;
    final Snapshot snapshot;

    /** The values that a secret went into, however it was encoded, by their paths in the snapshot. */
    final Map<String, Value> secrets;

    private final Workspace workspace;
    private final DeployTarget subject;
    private final Destination destination;
    private final Duration timeout;
    private final Compilation standIns;
    private final Settings settings;
    private final Submission submission;

    Candidate(
            Workspace workspace,
            DeployTarget subject,
            Destination destination,
            Compilation real,
            Map<String, Value> maskedInputs,
            Duration timeout) {
        this.workspace = workspace;
        this.subject = subject;
        this.destination = destination;
        this.timeout = timeout;
        this.settings = Settings.of(subject.target(), real.variables());
        this.submission = submission(real);
        this.payload = destination.cloud.prepare(submission);
        this.snapshot = payload.snapshot();
        this.standIns = workspace
                .compiler()
                .compile(subject.target(), Request.STAND_INS.withoutValidation().withInputs(maskedInputs));
        boolean anySecret = real.variables().secrets().reads() > 0
                || maskedInputs.values().stream().anyMatch(input -> input.repr().contains(Placeholder.STAND_IN));
        this.secrets = anySecret ? differences() : Map.of();
    }

    void addSecretsTo(Redaction redaction) {
        settings.variables().secrets().given().forEach(redaction::addSecret);
        for (String name : snapshot.hidden()) {
            redaction.addSecrets(Json.at(snapshot.settings(), Snapshot.PARAMETERS, name));
            redaction.addSecrets(Json.at(snapshot.settings(), Snapshot.PARAMETER_DEFAULTS, name));
            redaction.addSecrets(Json.at(declared(), name, heat() ? "default" : "Default"));
        }
        secrets.values().stream()
                .filter(value -> value instanceof Str && !MaskedDiff.isStructural(value, snapshot))
                .forEach(value -> redaction.addWhole(value.str()));
    }

    /** Throws the faults that validation cannot see, since they lie in what is sent with the template. */
    void check() {
        checkParameters();
        refuseStandIns();
    }

    private boolean heat() {
        return destination.kind == Kind.HEAT;
    }

    private Dict declared() {
        return Json.dict(snapshot.template(), heat() ? "parameters" : "Parameters");
    }

    private Submission submission(Compilation compilation) {
        Settings values = Settings.of(subject.target(), compilation.variables());
        Artifact template = compilation.artifact(destination.template);
        if (template == null || template.kind() != destination.kind) {
            throw values.invalid(
                    "template",
                    "names " + destination.template + ", which this target "
                            + (template == null
                                    ? "leaves out"
                                    : "renders as " + template.kind().label()));
        }
        Dict parameters = new Dict();
        for (Map.Entry<Value, Value> entry : values.mapping("parameters").entries()) {
            if (!(entry.getValue() instanceof None)) {
                parameters.put(entry.getKey().str(), entry.getValue());
            }
        }
        subject.parameters().forEach((name, value) -> parameters.put(name, Str.of(value)));
        Map<String, String> tags = values.texts("tags");
        if (tags.keySet().stream().anyMatch(key -> key.isEmpty() || key.startsWith(Marks.PREFIX))) {
            throw values.invalid(
                    "tags", "has a key that is empty, or starts with " + Marks.PREFIX + " as stackc's own do");
        }
        tags.put(Marks.TARGET, destination.owner);
        return new Submission(
                destination.name,
                template.content(),
                compilation.stacks().files(),
                parameters,
                tags,
                values.list("environment_files").stream()
                        .filter(name -> !name.isEmpty())
                        .map(name -> environment(name, compilation))
                        .toList(),
                values.flag("rollback", !heat()),
                values.list("capabilities"),
                timeout);
    }

    /** One of the target's own files, or else a file of the project. */
    private SourceFile environment(String name, Compilation compilation) {
        Artifact output = compilation.artifact(name);
        if (output != null) {
            return output.content();
        }
        Path path = Sources.resolve(workspace.compiler().root(), name);
        SourceFile file;
        try {
            file = workspace.compiler().sandbox().read(path);
        } catch (Fault fault) {
            throw fault.orAt(settings.place("environment_files"));
        }
        List<Diagnostic> found = new Validation(workspace.options()).validate(path.toString(), Kind.HEAT_ENVIRONMENT);
        List<Diagnostic> errors = Placement.place(subject.target(), found).stream()
                .filter(Diagnostic::isError)
                .toList();
        if (!errors.isEmpty()) {
            throw new Fault(errors);
        }
        return file;
    }

    /** Whatever differs from the render with stand-ins holds a secret; so does everything, where that render fails. */
    private Map<String, Value> differences() {
        Map<String, Value> safe = new HashMap<>();
        try {
            Leaves.visit(
                    destination.cloud.prepare(submission(standIns)).snapshot().tree(), safe::put);
        } catch (Fault needsRealSecrets) {
            safe.clear();
        }
        Map<String, Value> leaves = Leaves.byPath(snapshot.tree());
        leaves.entrySet().removeIf(leaf -> leaf.getValue().equals(safe.get(leaf.getKey())));
        return leaves;
    }

    private void checkParameters() {
        Dict declared = declared();
        List<String> names = declared.iterate().stream().map(Value::str).toList();
        for (Value given : submission.parameters().iterate()) {
            if (!declared.containsKey(given)) {
                MapNode.Entry entry =
                        settings.written().get("parameters") instanceof MapNode all ? all.entry(given.str()) : null;
                throw new Fault(
                                DeployInvalid.RULE,
                                entry == null
                                        ? settings.place("parameters")
                                        : entry.key().span(),
                                destination.template + " has no parameter \"" + given.str() + "\"")
                        .note(Spelling.hint(given.str(), names));
            }
        }
        Node root = Objects.requireNonNull(payload.written(""));
        Node section = root.get(heat() ? "parameters" : "Parameters");
        for (MapNode.Entry parameter : section == null ? List.<MapNode.Entry>of() : section.entries()) {
            String name = parameter.name();
            if (Stream.of(
                            Json.at(declared, name, heat() ? "default" : "Default"),
                            Json.at(snapshot.settings(), Snapshot.PARAMETERS, name),
                            Json.at(snapshot.settings(), Snapshot.PARAMETER_DEFAULTS, name))
                    .allMatch(None.class::isInstance)) {
                throw new Fault(
                                DeployInvalid.RULE,
                                parameter.key().span(),
                                "the parameter \"" + name + "\" has no value")
                        .note("give it one under deploy.parameters, or with --parameter " + name + "=VALUE");
            }
        }
    }

    private void refuseStandIns() {
        Leaves.visit(snapshot.tree(), (path, value) -> {
            if (value.str().contains(Placeholder.STAND_IN)) {
                throw DeployStandIn.RULE
                        .fault("a secret's stand-in would be sent, at "
                                + path.substring(1).replace('/', '.'))
                        .note(
                                "golden files and saved outputs hold stand-ins; deploy from the templates and real secrets");
            }
        });
    }

    /** The tags that stackc adds beside the target's. */
    Map<String, String> marks() {
        return secrets.isEmpty()
                ? Map.of()
                : Map.of(Marks.SECRETS, SecretPlaces.of(secrets.keySet()).tag());
    }

    /** The fault of a locked target that differs from its golden files, or null. */
    @Nullable
    Diagnostic brokenLock() {
        if (!settings.flag("locked", false)) {
            return null;
        }
        List<String> differing = GoldenFolder.of(workspace.compiler()).compare(standIns).stream()
                .map(GoldenFolder.Difference::name)
                .toList();
        return differing.isEmpty()
                ? null
                : Diagnostic.of(
                                DeployLocked.RULE,
                                settings.place("locked"),
                                subject.target().name() + " is locked, and differs from "
                                        + String.join(", ", differing))
                        .note("review the change with stackc check, and accept it with stackc check --update");
    }
}
