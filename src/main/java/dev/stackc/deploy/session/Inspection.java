package dev.stackc.deploy.session;

import dev.stackc.check.deploy.DeployDeclined;
import dev.stackc.check.deploy.DeployNoStack;
import dev.stackc.check.deploy.DeployRefused;
import dev.stackc.check.deploy.DeployUnusableStack;
import dev.stackc.deploy.Deadline;
import dev.stackc.deploy.Drift;
import dev.stackc.deploy.EventFeed;
import dev.stackc.deploy.Json;
import dev.stackc.deploy.LiveStack;
import dev.stackc.deploy.Marks;
import dev.stackc.deploy.masking.MaskedDiff;
import dev.stackc.project.Input;
import dev.stackc.project.Target;
import dev.stackc.review.diff.StackDiff;
import dev.stackc.review.estate.SavedInputs;
import dev.stackc.source.Diagnostic;
import dev.stackc.source.Fault;
import dev.stackc.source.Severity;
import dev.stackc.stack.ResolvedStack;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The commands that plan nothing for one target's stack. A result is shown by the returned action, so that several come in order. */
public record Inspection(Session session) {
    private Destination connect() {
        return session.connect(session.inputs.locate(session.subject));
    }

    private LiveStack require(Destination destination) {
        LiveStack stack = destination.require();
        Diagnostic foreign = stack.tags().containsKey(Marks.TARGET) ? destination.foreign(stack) : null;
        if (foreign != null) {
            session.dialogue.accept(List.of(foreign.withSeverity(Severity.WARNING)));
        }
        session.dialogue.status(stack.status());
        return stack;
    }

    /** Whether the live stack equals the project; null where a stack that it takes inputs from is missing or has failed. */
    public @Nullable Boolean inSync() {
        try {
            Destination destination = connect();
            LiveStack live = destination.cloud.find(destination.name);
            if (live == null) {
                return false;
            }
            session.dialogue.status(live.status());
            Deployment deployment = session.compile(session.inputs.fetch(session.subject.target(), Upstream.NONE));
            deployment.warn(destination.foreign(live));
            return deployment.isInSync(live);
        } catch (Fault fault) {
            if (!fault.diagnostic().is(DeployNoStack.RULE)
                    && !fault.diagnostic().is(DeployUnusableStack.RULE)) {
                throw fault;
            }
            session.dialogue.accept(
                    List.of(session.redactor.apply(fault.diagnostic().withSeverity(Severity.WARNING))));
            return null;
        }
    }

    public Runnable drift() {
        Destination destination = connect();
        Candidate candidate = session.inputs.learnSecrets(session.subject, destination);
        LiveStack live = watch(destination).settled(destination.name, require(destination));
        if (live == null) {
            throw destination.noStack();
        }
        MaskedDiff masking = destination.masking(session.redactor);
        ResolvedStack held =
                masking.resolvable(live, destination.cloud.snapshot(live)).resolve();
        Drift drift = destination.cloud.drift(live, held, new Deadline(session.choices.timeout()));
        StackDiff drifted = masking.drift(drift, held, candidate == null ? null : candidate.submission.stack());
        Map<String, String> uninspected = new LinkedHashMap<>();
        drift.uninspected()
                .forEach((address, why) ->
                        uninspected.put(session.redactor.apply(address), session.redactor.apply(why)));
        return () -> session.dialogue.drift(drifted, uninspected);
    }

    /** Shows the outputs. To save, it writes the file of each input that reads them, and those of the target's own from outside. */
    public void outputs() {
        Target target = session.subject.target();
        InputFiles files = new InputFiles(session.workspace.compiler());
        boolean saves = session.choices.save();
        Set<Path> fed = saves ? files.fedBy(target) : Set.of();
        boolean savedOwn = saves && saveOutsideInputs(target, files);
        if (saves && fed.isEmpty()) {
            if (savedOwn) {
                return;
            }
            throw Fault.usage("--save has no file to write: no input with a \"file\" comes from " + session.name())
                    .note("name one under inputs: in the stack that needs these outputs");
        }
        Destination destination = connect();
        LiveStack stack = saves ? session.inputs.builtOn(session.subject, destination) : require(destination);
        session.inputs.learnSecrets(session.subject, destination);
        session.dialogue.status(stack.status());
        Outputs outputs =
                Outputs.read(destination.cloud, stack, destination.masking(session.redactor), session.dialogue);
        session.dialogue.outputs(Json.dict(outputs.shown()));
        fed.forEach(file -> files.save(file, target, outputs, session.dialogue));
    }

    private boolean saveOutsideInputs(Target target, InputFiles files) {
        SavedInputs saved = new SavedInputs(session.workspace.compiler(), target);
        boolean any = false;
        for (Input input : target.stack().inputs()) {
            Path file = input.source() == Input.Source.TARGET ? null : saved.path(input);
            if (file != null) {
                files.save(file, target, session.inputs.outside(target, input, saved), session.dialogue);
                any = true;
            }
        }
        return any;
    }

    /** Stops an update, or continues a rollback that failed, if the user agrees to the question. */
    public void cancel(List<String> skipped, Predicate<String> agrees) {
        Destination destination = connect();
        session.inputs.learnSecrets(session.subject, destination);
        LiveStack live = destination.require();
        destination.requireOwn(live, session.choices.adopt());
        session.dialogue.status(live.status());
        String work = destination.cloud.cancellation(live);
        if (!skipped.isEmpty() && !live.status().equals("UPDATE_ROLLBACK_FAILED")) {
            throw Fault.usage("--skip is for a CloudFormation stack that is UPDATE_ROLLBACK_FAILED, and " + live.name()
                    + " is " + live.status());
        }
        if (work == null && (live.isBusy() || live.isFailed())) {
            throw DeployRefused.RULE
                    .fault("the stack " + live.name() + " is " + live.status() + ", which cannot be cancelled")
                    .note(
                            live.isBusy()
                                    ? "wait for it to end, or delete the stack"
                                    : String.join("; ", destination.cloud.wayOut(live)));
        }
        if (work == null) {
            session.dialogue.progress(
                    "the stack " + live.name() + " is " + live.status() + ", so there is nothing to cancel");
            return;
        }
        if (!agrees.test(work + " " + destination.describe() + "?")) {
            throw DeployDeclined.RULE.fault("the answer was not yes, so nothing was cancelled");
        }
        EventFeed feed = destination.cloud.events(live, true);
        session.dialogue.sending();
        destination.cloud.cancel(live, skipped);
        if (session.choices.follow()) {
            watch(destination).finishCancelling(live, feed);
        }
    }

    private Watch watch(Destination destination) {
        return new Watch(destination.cloud, session.dialogue, session.redactor, session.choices.timeout());
    }
}
