package dev.stackc.deploy.session;

import dev.stackc.check.Kind;
import dev.stackc.check.deploy.DeployInvalid;
import dev.stackc.check.deploy.DeployLocked;
import dev.stackc.check.deploy.DeployStandIn;
import dev.stackc.compiler.Compilation;
import dev.stackc.compiler.Redactor;
import dev.stackc.compiler.Request;
import dev.stackc.deploy.Json;
import dev.stackc.deploy.Marks;
import dev.stackc.deploy.Payload;
import dev.stackc.deploy.Snapshot;
import dev.stackc.deploy.Submission;
import dev.stackc.deploy.masking.Leaves;
import dev.stackc.deploy.masking.SecretPlaces;
import dev.stackc.deploy.masking.SecretTokens;
import dev.stackc.deploy.masking.SecretTraces;
import dev.stackc.document.MapNode;
import dev.stackc.document.Node;
import dev.stackc.review.golden.GoldenFolder;
import dev.stackc.source.Diagnostic;
import dev.stackc.source.Fault;
import dev.stackc.source.Placeholder;
import dev.stackc.source.Spelling;
import dev.stackc.value.Dict;
import dev.stackc.value.None;
import dev.stackc.value.Value;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A target that has been rendered with its real secrets, and is ready to be sent. */
final class Candidate {
    final Payload payload;
    final Submission submission;
    final Settings settings;
    private final Snapshot snapshot;
    final SecretTraces secrets;

    private final Workspace workspace;
    private final DeployTarget subject;
    private final Destination destination;
    private final Compilation standIns;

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

        this.settings = Settings.of(subject.target(), real.variables());
        this.submission = Submissions.of(real, subject, destination, timeout);
        this.payload = destination.cloud.prepare(submission);
        this.snapshot = payload.snapshot();
        this.standIns = workspace
                .compiler()
                .compile(subject.target(), Request.STAND_INS.withoutValidation().withInputs(maskedInputs));
        boolean anySecret = real.variables().secrets().reads() > 0
                || maskedInputs.values().stream().anyMatch(input -> input.repr().contains(Placeholder.STAND_IN));
        this.secrets = anySecret
                ? SecretTraces.between(snapshot.tree(), treeWithStandIns(), real.artifacts(), standIns.artifacts())
                : SecretTraces.NONE;
    }

    void addSecretsTo(Redactor redactor) {
        settings.variables().secrets().given().forEach(redactor::addSecret);
        for (String name : snapshot.hidden()) {
            redactor.addSecrets(Json.at(snapshot.settings(), Snapshot.PARAMETERS, name));
            redactor.addSecrets(Json.at(snapshot.settings(), Snapshot.PARAMETER_DEFAULTS, name));
            redactor.addSecrets(Json.at(declared(), name, heat() ? "default" : "Default"));
        }
        new SecretTokens(redactor).add(secrets, snapshot);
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

    /** What would be sent with stand-ins; null where that render fails. */
    private @Nullable Value treeWithStandIns() {
        try {
            return destination
                    .cloud
                    .prepare(Submissions.of(standIns, subject, destination, submission.timeout()))
                    .snapshot()
                    .tree();
        } catch (Fault needsRealSecrets) {
            return null;
        }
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
        return secrets.values().isEmpty()
                ? Map.of()
                : Map.of(
                        Marks.SECRETS,
                        SecretPlaces.of(secrets.values().keySet()).tag());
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
