package dev.stackc.deploy.cloudformation;

import dev.stackc.deploy.Json;
import dev.stackc.deploy.LiveStack;
import dev.stackc.deploy.Snapshot;
import dev.stackc.deploy.Submission;
import dev.stackc.deploy.aws.ParameterStore;
import dev.stackc.document.Document;
import dev.stackc.document.JsonWriter;
import dev.stackc.source.Fault;
import dev.stackc.source.SourceFile;
import dev.stackc.stack.ResolvedStack;
import dev.stackc.value.Bool;
import dev.stackc.value.Dict;
import dev.stackc.value.ListValue;
import dev.stackc.value.None;
import dev.stackc.value.Str;
import dev.stackc.value.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.TreeSet;
import software.amazon.awssdk.services.cloudformation.model.Output;
import software.amazon.awssdk.services.cloudformation.model.Parameter;
import software.amazon.awssdk.services.cloudformation.model.Stack;

/** What CloudFormation holds of a stack, beside what we would send. */
final class HeldStack {
    static final List<String> OPTIONS =
            List.of(Submission.ROLE, Submission.NOTIFICATIONS, Submission.PROTECTION, Submission.POLICY);

    private final CloudFormationCloud cloud;
    private final Stack described;
    private final Snapshot ours;
    private final Snapshot snapshot;

    HeldStack(CloudFormationCloud cloud, LiveStack live, Snapshot ours) {
        this.cloud = cloud;
        this.described = cloud.require(live);
        this.ours = ours;
        Snapshot held = cloud.snapshot(live, described);
        this.snapshot = new Snapshot(
                TemplateSnapshots.withOurCharacters(held.template(), ours.template()),
                held.files(),
                Json.dict(TemplateSnapshots.withOurCharacters(held.settings(), ours.settings())),
                held.hidden());
        dropUnknowable();
        Dict options = new Dict();
        for (Value key : Json.dict(ours.settings(), Snapshot.OPTIONS).iterate()) {
            Value value = option(key.str());
            if (!(value instanceof None)) {
                options.put(key, value);
            }
        }
        snapshot.settings().put(Snapshot.OPTIONS, options);
    }

    /** With only the options that the project sets. */
    Snapshot snapshot() {
        return snapshot;
    }

    /** CloudFormation masks NoEcho values, and lists defaults as though they had been given. */
    private void dropUnknowable() {
        Dict values = Json.dict(snapshot.settings(), Snapshot.PARAMETERS);
        for (Value key : values.iterate()) {
            Value given = Json.dict(ours.settings(), Snapshot.PARAMETERS).get(key);
            Value fallback = Json.at(snapshot.template(), "Parameters", key.str(), "Default");
            boolean hidden = snapshot.hidden().contains(key.str());
            boolean isDefault = TemplateSnapshots.withOurCharacters(Json.at(values, key.str()), fallback)
                    .str()
                    .equalsIgnoreCase(fallback.str());
            if (hidden && given != null) {
                values.put(key, given);
            } else if (hidden || (given == null && isDefault)) {
                values.remove(key);
            }
        }
    }

    private Value option(String key) {
        return switch (key) {
            case Submission.ROLE -> described.roleARN() == null ? None.NONE : Str.of(described.roleARN());
            case Submission.NOTIFICATIONS -> ListValue.ofStrings(new TreeSet<>(described.notificationARNs()));
            case Submission.PROTECTION -> Bool.of(Boolean.TRUE.equals(described.enableTerminationProtection()));
            default -> {
                String policy = cloud.call(api -> api.getStackPolicy(request -> request.stackName(described.stackId())))
                        .stackPolicyBody();
                yield policy == null || policy.isBlank()
                        ? None.NONE
                        : Json.of(
                                Document.parse(SourceFile.of("policy", policy)).root());
            }
        };
    }

    boolean differsIn(String option) {
        return !Json.same(
                Json.at(snapshot.settings(), Snapshot.OPTIONS, option),
                Json.at(ours.settings(), Snapshot.OPTIONS, option));
    }

    /** No change set carries these two. The policy has to stand before the update that it is to judge. */
    void sendGuards() {
        Dict wanted = Json.dict(ours.settings(), Snapshot.OPTIONS);
        if (differsIn(Submission.POLICY)) {
            cloud.call(api -> api.setStackPolicy(request -> request.stackName(described.stackId())
                    .stackPolicyBody(JsonWriter.compact(Json.at(wanted, Submission.POLICY)))));
        }
        if (differsIn(Submission.PROTECTION)) {
            cloud.call(api -> api.updateTerminationProtection(request -> request.stackName(described.stackId())
                    .enableTerminationProtection(
                            Json.at(wanted, Submission.PROTECTION).truthy())));
        }
    }

    /** A note for each SSM parameter that no longer holds what the stack resolved, or that cannot be read. */
    List<String> staleStoredValues() {
        List<String> notes = new ArrayList<>();
        for (Parameter parameter : described.parameters()) {
            if (parameter.resolvedValue() != null && !snapshot.hidden().contains(parameter.parameterKey())) {
                String subject = "the SSM parameter behind " + parameter.parameterKey();
                try {
                    ParameterStore.Stored now = new ParameterStore(cloud.clients()).find(parameter.parameterValue());
                    if (now == null || !now.text().equals(parameter.resolvedValue())) {
                        notes.add(subject + (now == null ? " is gone" : " has a new value"));
                    }
                } catch (Fault denied) {
                    notes.add(subject + " cannot be read, so it may have a new value");
                }
            }
        }
        return notes;
    }

    /** What the reader of a plan that changes something should know. */
    List<String> cautions(ResolvedStack stack) {
        List<String> notes = new ArrayList<>();
        Dict given = Json.dict(ours.settings(), Snapshot.PARAMETERS);
        if (ours.hidden().stream().anyMatch(name -> given.get(name) != null)) {
            notes.add("a changed NoEcho parameter shows only as a change to the resources that use it");
        }
        ours.hidden().stream()
                .filter(name -> given.get(name) == null && snapshot.hidden().contains(name))
                .forEach(name -> notes.add("the NoEcho parameter " + name
                        + " is left out, so it returns to its default, whatever the stack holds now"));
        List<ResolvedStack.Output> exports = stack.outputs().values().stream()
                .filter(output -> output.export() != null && output.presence().mayBeCreated())
                .toList();
        for (Output held : described.outputs()) {
            boolean stays = held.exportName() == null || exports.stream().anyMatch(output -> mayBe(output, held));
            List<String> users = stays ? List.of() : cloud.importers(held.exportName());
            if (!users.isEmpty()) {
                notes.add("the export " + held.exportName()
                        + " is dropped or changed, which CloudFormation refuses while it is imported by "
                        + String.join(", ", users));
            }
        }
        return notes;
    }

    private static boolean mayBe(ResolvedStack.Output output, Output held) {
        String name = Objects.requireNonNull(output.export()).text();
        String value = output.value().text();
        return (name == null || name.equals(held.exportName()))
                && (value == null
                        || TemplateSnapshots.withOurCharacters(
                                        Str.of(String.valueOf(held.outputValue())), Str.of(value))
                                .str()
                                .equals(value));
    }
}
