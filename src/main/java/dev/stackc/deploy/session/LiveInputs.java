package dev.stackc.deploy.session;

import dev.stackc.check.Kind;
import dev.stackc.check.deploy.DeployInvalid;
import dev.stackc.check.deploy.DeployNoStack;
import dev.stackc.check.deploy.DeployUnusableStack;
import dev.stackc.check.suite.Platforms;
import dev.stackc.compiler.Compilation;
import dev.stackc.compiler.Redactor;
import dev.stackc.compiler.Request;
import dev.stackc.compiler.TargetVariables;
import dev.stackc.deploy.Account;
import dev.stackc.deploy.Cloud;
import dev.stackc.deploy.Json;
import dev.stackc.deploy.LiveStack;
import dev.stackc.deploy.Marks;
import dev.stackc.deploy.masking.MaskedDiff;
import dev.stackc.document.MapNode;
import dev.stackc.playbook.rule.PlaybookFailed;
import dev.stackc.project.Input;
import dev.stackc.project.Target;
import dev.stackc.review.estate.SavedInputs;
import dev.stackc.source.Diagnostic;
import dev.stackc.source.Fault;
import dev.stackc.source.Placeholder;
import dev.stackc.source.rule.TemplateUndefined;
import dev.stackc.stack.StackSettings;
import dev.stackc.value.Dict;
import dev.stackc.value.Value;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Finds stacks with as little of their project as it takes, and reads the live values of {@code inputs:}. */
final class LiveInputs {
    private final Workspace workspace;
    private final Choices choices;
    private final Dialogue dialogue;
    private final Redactor redactor;
    private final InputFiles files;
    private final List<String> fetching = new ArrayList<>();

    LiveInputs(Workspace workspace, Choices choices, Dialogue dialogue, Redactor redactor) {
        this.workspace = workspace;
        this.choices = choices;
        this.dialogue = dialogue;
        this.redactor = redactor;
        this.files = new InputFiles(workspace.compiler());
    }

    static Map<String, Value> values(Map<String, Outputs> inputs, Function<Outputs, Value> form) {
        Map<String, Value> values = new HashMap<>();
        inputs.forEach((name, outputs) -> values.put(name, form.apply(outputs)));
        return values;
    }

    /** A stack can be found, and deleted, when its templates or inputs are broken. */
    Destination locate(DeployTarget subject) {
        Target target = subject.target();
        Supplier<Map<String, Value>> live = () -> values(fetch(target, Upstream.NONE), Outputs::real);
        Supplier<Compilation> rendered = () -> rendered(target, live.get());
        try {
            return new Destination(workspace, subject, withoutInputs(target), rendered);
        } catch (Fault fault) {
            boolean needsInputs = fault.diagnostic().is(TemplateUndefined.RULE)
                    || fault.diagnostic().is(PlaybookFailed.RULE);
            if (target.stack().inputs().isEmpty() || !needsInputs) {
                throw fault;
            }
            Settings settings =
                    Settings.of(target, workspace.compiler().variables(target, Request.REAL.withInputs(live.get())));
            return new Destination(workspace, subject, settings, rendered);
        }
    }

    private Settings withoutInputs(Target target) {
        return Settings.of(
                target, workspace.compiler().variables(target, SavedInputs.withoutInputs(target, Request.REAL)));
    }

    private Compilation rendered(Target target, Map<String, Value> inputs) {
        Compilation compilation = workspace
                .compiler()
                .compile(target, Request.STAND_INS.withInputs(inputs).withoutValidation());
        if (compilation.failed()) {
            throw new Fault(compilation.diagnostics());
        }
        return compilation;
    }

    /** The values of each of a target's inputs, by its name. Those of a pending target are a forecast. */
    Map<String, Outputs> fetch(Target target, Upstream upstream) {
        if (fetching.contains(target.name())) {
            throw DeployInvalid.RULE.fault(
                    "inputs form a circle: " + String.join(" -> ", fetching) + " -> " + target.name());
        }
        fetching.add(target.name());
        try {
            Map<String, Outputs> fetched = new HashMap<>();
            SavedInputs saved = new SavedInputs(workspace.compiler(), target);
            for (Input input : target.stack().inputs()) {
                fetched.put(input.name().text(), fetch(target, input, saved, upstream));
            }
            return fetched;
        } finally {
            fetching.remove(target.name());
        }
    }

    private Outputs fetch(Target target, Input input, SavedInputs saved, Upstream upstream) {
        Target source = input.source() == Input.Source.TARGET ? files.source(input, saved) : null;
        if (source != null && upstream.pending().contains(source.name())) {
            return forecast(
                    source, upstream.forecast().get().getOrDefault(input.name().text(), new Dict()));
        }
        Outputs outputs = source == null ? outside(target, input, saved) : read(DeployTarget.of(source));
        Diagnostic stale = files.stale(input, saved, outputs, (source == null ? target : source).name());
        if (stale != null && source != null && upstream.all().contains(source.name())) {
            if (!choices.save()) {
                dialogue.progress(stale.message() + "; deploy with --save writes it");
            }
        } else if (stale != null && !dialogue.accept(List.of(stale))) {
            throw DeployInvalid.RULE.fault("with --strict, a stale input stops the command");
        }
        return outputs;
    }

    /** What the templates do not settle is taken to stay as it is, where the stack has it already. */
    private Outputs forecast(Target source, Value expected) {
        Dict real = Json.dict(expected).copy();
        Dict withStandIns = real.copy();
        Outputs live;
        try {
            live = read(DeployTarget.of(source));
        } catch (Fault notThereYet) {
            return new Outputs(real, withStandIns, withStandIns);
        }
        for (Map.Entry<Value, Value> output : Json.dict(live.real()).entries()) {
            Value foreseen = real.get(output.getKey());
            if (!expected.truthy() || (foreseen != null && Placeholder.isIn(foreseen.str()))) {
                real.put(output.getKey(), output.getValue());
                withStandIns.put(
                        output.getKey(),
                        Json.at(live.withStandIns(), output.getKey().str()));
            }
        }
        return new Outputs(real, withStandIns, withStandIns);
    }

    /** An input that no target gives. It is looked for in the account and region of the target that reads it. */
    Outputs outside(Target target, Input input, SavedInputs saved) {
        String name = saved.evaluate(input.from()).str();
        Request request = target.stack().hasPlaybook()
                ? saved.orBlank(Request.REAL)
                : SavedInputs.withoutInputs(target, Request.REAL);
        TargetVariables variables = workspace.compiler().variables(target, request);
        boolean hasStack = target.stack().deploy() != null;
        Settings settings = hasStack
                ? Settings.of(target, variables)
                : new Settings(new MapNode(input.name().span(), null, List.of()), variables, List.of());
        try {
            Kind kind = input.source() == Input.Source.SSM && !hasStack
                    ? Kind.CLOUDFORMATION
                    : Destination.stack(
                                    workspace,
                                    target,
                                    settings,
                                    () -> rendered(
                                            target, saved.orBlank(request).inputs()))
                            .getValue();
            Cloud cloud = workspace.clouds().of(kind, settings);
            if (input.source() == Input.Source.SSM && kind == Kind.HEAT) {
                return StoredInput.read(workspace.clouds().aws(null, null), name, redactor);
            }
            Account account = Destination.connect(cloud, kind, settings.text("account"));
            if (input.source() == Input.Source.SSM) {
                return StoredInput.read(
                        workspace.clouds().aws(settings.text("profile"), settings.text("region")), name, redactor);
            }
            LiveStack stack = atRest(cloud, name);
            if (stack == null) {
                throw DeployNoStack.RULE.fault("there is no stack " + name + " in " + account.describe());
            }
            MaskedDiff masking =
                    new MaskedDiff(Objects.requireNonNull(Platforms.of(kind)), StackSettings.NONE, redactor);
            return Outputs.read(cloud, requireSound(stack), masking, dialogue);
        } catch (Fault fault) {
            boolean ofTheInput = fault.diagnostic().is(DeployNoStack.RULE)
                    || fault.diagnostic().is(DeployInvalid.RULE);
            throw ofTheInput ? fault.orAt(input.from().span()) : fault;
        }
    }

    private Outputs read(DeployTarget source) {
        Destination destination = locate(source);
        destination.connect();
        return Outputs.read(destination.cloud, builtOn(source, destination), destination.masking(redactor), dialogue);
    }

    /** Outputs that others will build on must come from the target's own stack, and from one that is at rest. */
    LiveStack builtOn(DeployTarget source, Destination destination) {
        LiveStack stack = atRest(destination.cloud, destination.name);
        if (stack == null) {
            throw destination.noStack();
        }
        learnSecrets(source, destination);
        Diagnostic foreign = stack.tags().containsKey(Marks.TARGET) ? destination.foreign(stack) : null;
        if (foreign != null) {
            throw new Fault(foreign);
        }
        return requireSound(stack);
    }

    private @Nullable LiveStack atRest(Cloud cloud, String name) {
        return new Watch(cloud, dialogue, redactor, choices.timeout()).settled(name, cloud.find(name));
    }

    private static LiveStack requireSound(LiveStack stack) {
        if (!stack.updatable() || stack.status().equals("CREATE_FAILED")) {
            throw DeployUnusableStack.RULE.fault(
                    "the stack " + stack.name() + " is " + stack.status() + ", so its outputs are not to be relied on");
        }
        return stack;
    }

    /**
     * Where a target can be rendered here, its secrets are masked in what the cloud says, too. Reading or deleting a stack must
     * work without them, and then the result is null; the live stack tells where it holds them.
     */
    @Nullable
    Candidate learnSecrets(DeployTarget subject, Destination destination) {
        Compilation real = workspace.compiler().compile(subject.target(), Request.REAL.withoutValidation());
        try {
            Candidate candidate = real.failed()
                    ? null
                    : new Candidate(workspace, subject, destination, real, Map.of(), choices.timeout());
            if (candidate != null) {
                candidate.addSecretsTo(redactor);
            }
            return candidate;
        } catch (Fault notDeployableFromHere) {
            return null;
        }
    }
}
