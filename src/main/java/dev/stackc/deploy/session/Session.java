package dev.stackc.deploy.session;

import dev.stackc.check.deploy.DeployInvalid;
import dev.stackc.check.deploy.DeployNoStack;
import dev.stackc.check.deploy.DeployUnusableStack;
import dev.stackc.compiler.Compilation;
import dev.stackc.compiler.Request;
import dev.stackc.compiler.TargetVariables;
import dev.stackc.deploy.Cloud;
import dev.stackc.deploy.LiveStack;
import dev.stackc.deploy.Marks;
import dev.stackc.project.Input;
import dev.stackc.project.Target;
import dev.stackc.source.Diagnostic;
import dev.stackc.source.Fault;
import dev.stackc.source.Severity;
import dev.stackc.source.rule.TemplateUndefined;
import dev.stackc.value.Dict;
import dev.stackc.value.Value;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.function.Supplier;

/**
 * One command's work with live stacks. Each method tells the dialogue what happens, and throws a {@link Fault} that is
 * safe to show.
 */
public final class Session implements AutoCloseable {
    private final Workspace workspace;
    private final Choices choices;
    private final Dialogue dialogue;
    private final InputFiles inputFiles;
    private final Redaction redaction = new Redaction();
    private final List<Cloud> clouds = new CopyOnWriteArrayList<>();
    private final List<String> fetching = new ArrayList<>();

    public Session(Workspace workspace, Choices choices, Dialogue dialogue) {
        this.workspace = workspace;
        this.choices = choices;
        this.dialogue = dialogue;
        this.inputFiles = new InputFiles(workspace.compiler());
    }

    public void plan(DeployTarget subject) {
        redacting(() -> prepare(subject, (deployment, waitFor) -> {
            connect(deployment.destination());
            deployment.plan();
        }));
    }

    public void deploy(DeployTarget subject) {
        redacting(() -> prepare(subject, (deployment, waitFor) -> {
            Diagnostic lock = deployment.candidate().brokenLock();
            if (lock != null) {
                throw new Fault(lock);
            }
            connect(deployment.destination());
            LiveStack stack = deployment.deploy();
            if (stack != null) {
                Outputs outputs = Outputs.read(deployment.destination(), stack, redaction, dialogue);
                dialogue.outputs(outputs.shown());
                if (choices.waitFor() && choices.follow()) {
                    waitFor.run(outputs.real());
                }
            }
        }));
    }

    /** Shows the outputs. With {@code save}, it also writes the file of each input that reads them. */
    public void outputs(DeployTarget subject, boolean save) {
        redacting(() -> {
            Set<Path> files = save ? inputFiles.fedBy(subject.target()) : Set.of();
            if (save && files.isEmpty()) {
                throw Fault.usage("--save has no file to write: no input with a \"file\" comes from " + subject.owner())
                        .note("name one under inputs: in the stack that needs these outputs");
            }
            Destination destination = locate(subject);
            connect(destination);
            Outputs outputs = read(subject, destination, save);
            dialogue.outputs(outputs.shown());
            for (Path file : files) {
                inputFiles.save(file, subject.target(), outputs);
                dialogue.progress(
                        "wrote " + workspace.compiler().sandbox().sources().nameOf(file));
            }
        });
    }

    public void delete(DeployTarget subject) {
        redacting(() -> {
            Destination destination = locate(subject);
            connect(destination);
            learnSecrets(subject, destination);
            new Deletion(destination, choices, dialogue, redaction).run();
        });
    }

    private void connect(Destination destination) {
        dialogue.reached(destination.connect(), destination.name);
    }

    private void redacting(Runnable work) {
        try {
            work.run();
        } catch (Fault fault) {
            throw new Fault(fault.diagnostics().stream().map(redaction::apply).toList());
        }
    }

    /** Compiles with live inputs, and goes on only where that passes. */
    private void prepare(DeployTarget subject, BiConsumer<Deployment, WaitFor> then) {
        Map<String, Outputs> inputs = fetchInputs(subject.target());
        Compilation real =
                workspace.compiler().compile(subject.target(), Request.REAL.withInputs(values(inputs, Outputs::real)));
        boolean secretInputs =
                inputs.values().stream().anyMatch(each -> !each.secret().isEmpty());
        if (!dialogue.accept(real.diagnostics().stream()
                .map(diagnostic -> secretInputs ? redaction.apply(diagnostic) : diagnostic)
                .toList())) {
            return;
        }
        Settings settings = Settings.of(subject.target(), real.variables());
        Destination destination = open(subject, settings, () -> real);
        Candidate candidate = new Candidate(
                workspace, subject, destination, real, values(inputs, Outputs::withStandIns), choices.timeout());
        candidate.addSecretsTo(redaction);
        candidate.check();
        WaitFor waitFor = new WaitFor(settings, destination, dialogue, redaction);
        waitFor.check();
        then.accept(new Deployment(destination, candidate, choices, dialogue, redaction), waitFor);
    }

    private static Map<String, Value> values(Map<String, Outputs> inputs, Function<Outputs, Dict> form) {
        Map<String, Value> values = new HashMap<>();
        inputs.forEach((name, outputs) -> values.put(name, form.apply(outputs)));
        return values;
    }

    private Destination open(DeployTarget subject, Settings settings, Supplier<Compilation> rendered) {
        Destination destination = new Destination(workspace, subject, settings, rendered);
        clouds.add(destination.cloud);
        return destination;
    }

    /** Finds a stack with as little as it takes, so that one can be deleted when its templates or inputs are broken. */
    private Destination locate(DeployTarget subject) {
        Target target = subject.target();
        Supplier<Request> live = () -> Request.STAND_INS.withInputs(values(fetchInputs(target), Outputs::real));
        Supplier<Compilation> rendered = () -> {
            Compilation compilation =
                    workspace.compiler().compile(target, live.get().withoutValidation());
            if (compilation.failed()) {
                throw new Fault(compilation.diagnostics());
            }
            return compilation;
        };
        Settings settings = Settings.of(target, inputFiles.withoutInputs(target));
        try {
            return open(subject, settings, rendered);
        } catch (Fault fault) {
            if (target.stack().inputs().isEmpty() || !fault.diagnostic().is(TemplateUndefined.RULE)) {
                throw fault;
            }
            Request request = Request.REAL.withInputs(live.get().inputs());
            return open(subject, Settings.of(target, workspace.compiler().variables(target, request)), rendered);
        }
    }

    /** The live outputs for each of a target's inputs, by the input's name. */
    private Map<String, Outputs> fetchInputs(Target target) {
        Map<String, Outputs> fetched = new HashMap<>();
        if (fetching.contains(target.name())) {
            throw DeployInvalid.RULE.fault(
                    "inputs form a circle: " + String.join(" -> ", fetching) + " -> " + target.name());
        }
        fetching.add(target.name());
        for (Input input : target.stack().inputs()) {
            TargetVariables variables = inputFiles.withoutInputs(target);
            DeployTarget source = DeployTarget.of(inputFiles.source(input, variables));
            Destination destination = locate(source);
            destination.connect();
            Outputs outputs = read(source, destination, true);
            Diagnostic stale = inputFiles.stale(input, variables, outputs);
            if (stale != null && !dialogue.accept(List.of(stale))) {
                throw DeployInvalid.RULE.fault("with --strict, a stale input stops the command");
            }
            fetched.put(input.name().text(), outputs);
        }
        fetching.remove(target.name());
        return fetched;
    }

    /** Outputs that others will build on must come from this target's own stack, and from one that is at rest. */
    private Outputs read(DeployTarget subject, Destination destination, boolean builtOn) {
        learnSecrets(subject, destination);
        LiveStack stack = destination.cloud.find(destination.name);
        if (stack != null && stack.isBusy() && builtOn) {
            new Watch(destination.cloud, dialogue, redaction, choices.timeout()).outlast(stack);
            stack = destination.cloud.find(destination.name);
        }
        if (stack == null) {
            throw DeployNoStack.RULE
                    .fault("there is no stack " + destination.name + " in "
                            + destination.cloud.account().describe())
                    .note("deploy " + subject.owner() + " first");
        }
        Diagnostic foreign = stack.tags().containsKey(Marks.TARGET) ? destination.foreign(stack) : null;
        if (foreign != null && builtOn) {
            throw new Fault(foreign);
        }
        if (builtOn && (!stack.updatable() || stack.status().equals("CREATE_FAILED"))) {
            throw DeployUnusableStack.RULE.fault(
                    "the stack " + stack.name() + " is " + stack.status() + ", so its outputs are not to be relied on");
        }
        if (foreign != null) {
            dialogue.accept(List.of(foreign.withSeverity(Severity.WARNING)));
        }
        if (fetching.isEmpty()) {
            dialogue.status(stack.status());
        }
        return Outputs.read(destination, stack, redaction, dialogue);
    }

    /** Where a target can be rendered here, its secrets are masked in what the cloud says, too. */
    private void learnSecrets(DeployTarget subject, Destination destination) {
        Compilation real = workspace.compiler().compile(subject.target(), Request.REAL.withoutValidation());
        try {
            if (!real.failed()) {
                new Candidate(workspace, subject, destination, real, Map.of(), choices.timeout())
                        .addSecretsTo(redaction);
            }
        } catch (Fault notDeployableFromHere) {
            // Reading or deleting a stack must work without its secrets; the live stack tells where it holds them.
            return;
        }
    }

    /** Removes what planning left in the clouds. Any thread may call it. */
    @Override
    public void close() {
        clouds.forEach(Cloud::close);
    }
}
