package dev.stackc.deploy.session;

import dev.stackc.check.deploy.DeployInvalid;
import dev.stackc.compiler.Compilation;
import dev.stackc.compiler.Guard;
import dev.stackc.compiler.Placement;
import dev.stackc.compiler.Redactor;
import dev.stackc.compiler.Request;
import dev.stackc.deploy.Backoff;
import dev.stackc.deploy.Json;
import dev.stackc.deploy.LiveStack;
import dev.stackc.deploy.Orphans;
import dev.stackc.deploy.StackBusy;
import dev.stackc.source.Diagnostic;
import dev.stackc.source.Fault;
import dev.stackc.source.Placeholder;
import dev.stackc.source.Span;
import dev.stackc.source.rule.TemplateUndefined;
import dev.stackc.value.Value;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The work that changes one target's stack: checked offline, then planned, then carried out. Each method tells the dialogue
 * what happens, and throws a {@link Fault} that {@link #attempt} makes safe to show. For one thread at a time.
 */
public final class Session {
    /** How often to plan again after losing to somebody else's change. */
    private static final int ROUNDS = 8;

    final Workspace workspace;
    final DeployTarget subject;
    final Choices choices;
    final Dialogue dialogue;
    final Redactor redactor = new Redactor();
    final LiveInputs inputs;

    private Upstream upstream = Upstream.NONE;
    private @Nullable Deployment deployment;
    private Deployment.@Nullable Step step;
    private @Nullable Deletion deletion;
    private @Nullable Destination destination;
    private Plan plan = Plan.of(Plan.Action.NONE, List.of());

    public Session(Workspace workspace, DeployTarget subject, Choices choices, Dialogue dialogue) {
        this.workspace = workspace;
        this.subject = subject;
        this.choices = choices;
        this.dialogue = dialogue;
        this.inputs = new LiveInputs(workspace, choices, dialogue, redactor);
    }

    public String name() {
        return subject.owner();
    }

    public Dialogue dialogue() {
        return dialogue;
    }

    /** The latest plan. */
    public Plan plan() {
        return plan;
    }

    /** Such as "the stack web in AWS, account 123456789012, region eu-west-1"; null before that is known. */
    public @Nullable String place() {
        return destination == null ? null : destination.describe();
    }

    /** Runs a piece of this target's work, reports what stopped it, and returns whether it finished. */
    public boolean attempt(Runnable work) {
        List<Diagnostic> stopped = Guard.run(null, work);
        dialogue.accept(stopped.stream().map(redactor::apply).toList());
        return stopped.isEmpty();
    }

    /**
     * Compiles and checks without any request. A target with inputs is checked as far as a forecast of them allows.
     *
     * @param guarded whether a broken lock is a fault
     * @param forecast null to leave such a target until its inputs are fetched
     */
    public void check(boolean guarded, @Nullable Supplier<Map<String, Value>> forecast) {
        if (subject.target().stack().inputs().isEmpty()) {
            deployment = compile(Map.of());
            checkLock(deployment, guarded);
        } else if (forecast != null) {
            Compilation trial = workspace.compiler().compile(subject.target(), Request.REAL.withInputs(forecast.get()));
            List<Diagnostic> sure = trial.diagnostics().stream()
                    .filter(Session::isWrongWhateverTheInputs)
                    .toList();
            if (!sure.isEmpty()) {
                throw new Fault(sure);
            }
        }
    }

    /** An error that a value may have caused stands on a line that prints one. */
    private static boolean isWrongWhateverTheInputs(Diagnostic diagnostic) {
        Span span = diagnostic.span();
        String rule = diagnostic.rule();
        if (span == null || !diagnostic.isError() || Placeholder.isIn(diagnostic.message())) {
            return false;
        }
        if (rule.matches("template/(syntax|unknown-name)|secret/.*|vars/(invalid|cycle)|.*/unknown-(property|type)")) {
            return true;
        }
        return diagnostic.is(TemplateUndefined.RULE)
                ? diagnostic.message().matches("\"\\w+\" is undefined")
                : rule.matches("(heat|cloudformation|cfn|yaml|json)/.*")
                        && !span.file().lineSpan(span.line()).text().matches(".*(\\{[{%]|[$%]\\{).*");
    }

    private static void checkLock(Deployment deployment, boolean guarded) {
        Diagnostic lock = deployment.candidate().brokenLock();
        if (lock != null && guarded) {
            throw new Fault(lock);
        }
        deployment.warn(lock);
    }

    Deployment compile(Map<String, Outputs> values) {
        Compilation real = workspace
                .compiler()
                .compile(subject.target(), Request.REAL.withInputs(LiveInputs.values(values, Outputs::real)));
        List<Diagnostic> found =
                real.diagnostics().stream().map(redactor::apply).toList();
        boolean foreseen = !upstream.pending().isEmpty() && !values.isEmpty();
        if (foreseen ? real.failed() : !dialogue.accept(found)) {
            throw new Fault(found);
        }
        Settings settings = Settings.of(subject.target(), real.variables());
        Destination place = new Destination(workspace, subject, settings, () -> real);
        Candidate candidate = new Candidate(
                workspace, subject, place, real, LiveInputs.values(values, Outputs::withStandIns), choices.timeout());
        candidate.addSecretsTo(redactor);
        candidate.addSecretsTo(workspace.redactor());
        candidate.check();
        new WaitFor(settings, place, dialogue, redactor).check();
        return new Deployment(place, candidate, choices, dialogue, redactor);
    }

    Destination connect(Destination reached) {
        dialogue.reached(reached.connect(), reached.name);
        destination = reached;
        return reached;
    }

    /** While targets before it are pending, the plan is only a first one, and the cloud is shown nothing. */
    public void planDeployment(Upstream before, boolean guarded) {
        upstream = before;
        boolean provisional = !before.pending().isEmpty();
        String waiting = String.join(", ", before.pending());
        if (!subject.target().stack().inputs().isEmpty()) {
            Map<String, Outputs> values = inputs.fetch(subject.target(), before);
            deployment = null;
            List<Diagnostic> faults = Guard.run(null, () -> deployment = compile(values));
            Deployment compiled = deployment;
            if (provisional && (compiled == null || Placeholder.isIn(compiled.destination().name))) {
                plan = Plan.of(Plan.Action.PENDING, List.of("it can be planned only once " + waiting + " is deployed"));
                return;
            }
            if (compiled == null) {
                throw new Fault(faults);
            }
            if (!provisional) {
                checkLock(compiled, guarded);
            }
        }
        Deployment ready = Objects.requireNonNull(deployment);
        connect(ready.destination());
        step = ready.plan(guarded, !provisional);
        plan = provisional ? step.plan().withNote("it is planned again once " + waiting + " is deployed") : step.plan();
        if (!dialogue.accept(Placement.place(subject.target(), plan.diff().warnings()).stream()
                        .map(redactor::apply)
                        .toList())
                && guarded) {
            dialogue.show(plan);
            throw DeployInvalid.RULE.fault("the findings on the plan stop the command");
        }
    }

    /**
     * Carries out the plan, then shows the outputs and goes through {@code wait_for}.
     *
     * @param consent throws unless the user agrees to a plan that has had to be made again
     */
    public void deploy(Runnable consent) {
        if (!upstream.pending().isEmpty()) {
            Plan agreed = plan;
            planDeployment(upstream.done(), true);
            if (!agreed.losses().containsAll(plan.losses())) {
                consent.run();
            } else if (plan.isLike(agreed)) {
                dialogue.record(plan);
            } else {
                dialogue.show(plan);
            }
        }
        Deployment ready = Objects.requireNonNull(deployment);
        LiveStack stack = take(ready, consent);
        if (stack != null) {
            Destination place = ready.destination();
            Outputs outputs = Outputs.read(place.cloud, stack, place.masking(redactor), dialogue);
            dialogue.outputs(Json.dict(outputs.shown()));
            InputFiles files = new InputFiles(workspace.compiler());
            for (Path file : choices.save() ? files.fedBy(subject.target()) : Set.<Path>of()) {
                files.save(file, subject.target(), outputs, dialogue);
            }
            if (choices.waitFor() && choices.follow()) {
                new WaitFor(ready.candidate().settings, place, dialogue, redactor).run(Json.dict(outputs.real()));
            }
        }
    }

    private @Nullable LiveStack take(Deployment ready, Runnable consent) {
        Backoff backoff = new Backoff();
        for (int round = 1; ; round++) {
            try {
                return ready.take(Objects.requireNonNull(step));
            } catch (StackBusy busy) {
                if (round == ROUNDS) {
                    throw busy;
                }
                dialogue.progress(redactor.apply(busy.diagnostic().message()) + "; planning again");
                backoff.pause();
                step = ready.plan(true, true);
                plan = step.plan();
                consent.run();
            }
        }
    }

    public void planDeletion(Orphans orphans) {
        Destination place = connect(inputs.locate(subject));
        inputs.learnSecrets(subject, place);
        deletion = new Deletion(place, place.cloud.find(place.name), orphans, choices, dialogue, redactor);
        plan = deletion.plan();
    }

    public void delete() {
        Objects.requireNonNull(deletion).run();
    }
}
