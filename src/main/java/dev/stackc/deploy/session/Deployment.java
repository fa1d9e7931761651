package dev.stackc.deploy.session;

import dev.stackc.check.Kind;
import dev.stackc.check.deploy.DeployRefused;
import dev.stackc.check.deploy.DeployUnusableStack;
import dev.stackc.compiler.Redactor;
import dev.stackc.deploy.Deadline;
import dev.stackc.deploy.Drift;
import dev.stackc.deploy.EventFeed;
import dev.stackc.deploy.LiveStack;
import dev.stackc.deploy.Orphans;
import dev.stackc.deploy.Proposal;
import dev.stackc.deploy.StackBusy;
import dev.stackc.review.diff.StackDiff;
import dev.stackc.source.Diagnostic;
import dev.stackc.source.Fault;
import dev.stackc.source.Severity;
import dev.stackc.stack.ResolvedStack;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Brings one live stack to what a candidate says, or only shows what that would take. */
record Deployment(Destination destination, Candidate candidate, Choices choices, Dialogue dialogue, Redactor redactor) {
    /** A plan, and the stack that it was made against. */
    record Step(@Nullable LiveStack live, Proposal proposal, Plan plan) {}

    /**
     * @param guarded whether what would stop the deployment is a fault; otherwise it is a warning
     * @param previews whether the cloud is shown the payload; only then can the step be taken
     */
    Step plan(boolean guarded, boolean previews) {
        LiveStack live = destination.cloud.find(destination.name);
        if (live != null && live.isBusy()) {
            if (guarded) {
                destination.requireOwn(live, choices.adopt());
            }
            live = watch().settled(destination.name, live);
        }
        Diagnostic obstacle = live == null ? null : obstacle(live);
        if (live != null) {
            dialogue.status(live.status());
        }
        if (live != null && guarded) {
            destination.requireOwn(live, choices.adopt());
            if (obstacle != null && (live.isHalted() || !choices.recreate())) {
                throw new Fault(obstacle);
            }
        } else if (live != null) {
            warn(destination.foreign(live));
            warn(obstacle);
        }
        LiveStack base = live == null || isRemade(live) ? null : live;
        Drift drift = base != null && choices.repair() && previews ? drift(base) : Drift.NONE;
        Proposal proposal = placingRefusals(() -> candidate.payload.propose(
                base, candidate.marks(), previews && (base == null || !base.isHalted()), drift));
        Plan plan = plan(live, base, proposal);
        for (Map.Entry<String, String> unseen : drift.uninspected().entrySet()) {
            plan = plan.withNote(
                    redactor.apply("cannot repair " + unseen.getKey() + ", if it has drifted: " + unseen.getValue()));
        }
        return new Step(live, proposal, plan);
    }

    void warn(@Nullable Diagnostic obstacle) {
        if (obstacle != null) {
            dialogue.accept(List.of(redactor.apply(obstacle.withSeverity(Severity.WARNING))));
        }
    }

    /** It neither waits for the stack nor shows the cloud anything. */
    boolean isInSync(LiveStack live) {
        return live.updatable()
                && destination.foreign(live) == null
                && !candidate
                        .payload
                        .propose(live, candidate.marks(), false, Drift.NONE)
                        .changes();
    }

    private boolean isRemade(LiveStack live) {
        return !live.updatable()
                || (choices.recreate()
                        && destination.kind != Kind.HEAT
                        && live.status().equals("CREATE_FAILED"));
    }

    private Drift drift(LiveStack live) {
        ResolvedStack held = destination
                .masking(redactor)
                .resolvable(live, destination.cloud.snapshot(live))
                .resolve();
        return destination.cloud.drift(live, held, new Deadline(choices.timeout()));
    }

    /** Returns the stack, or null where the operation was only started. Throws {@link StackBusy} where the plan is out of date. */
    @Nullable
    LiveStack take(Step step) {
        LiveStack live = step.live();
        if (step.plan().action() == Plan.Action.NONE) {
            return live;
        }
        // Heat takes an update of a busy stack, and the question may have stood for hours.
        LiveStack now = live == null ? null : destination.cloud.refresh(live);
        if (live != null && (now == null || !now.isAsIn(live))) {
            throw new StackBusy("the stack " + destination.name + " has changed since the plan was made");
        }
        dialogue.sending();
        if (live != null && step.plan().action() == Plan.Action.RECREATE) {
            EventFeed feed = destination.cloud.events(live, true);
            destination.cloud.delete(live, Orphans.NONE);
            watch().finish("DELETE", live, feed, null);
            live = null;
        }
        List<Proposal.Sender> senders = step.proposal().steps();
        for (int i = 0; i < senders.size(); i++) {
            live = send(live, senders.get(i), choices.follow() || i < senders.size() - 1);
        }
        return live;
    }

    private @Nullable LiveStack send(@Nullable LiveStack live, Proposal.Sender sender, boolean follows) {
        EventFeed feed = live == null ? null : destination.cloud.events(live, true);
        LiveStack sent = placingRefusals(() -> sender.send(live));
        String action = live == null ? "CREATE" : "UPDATE";
        if (sent == null) {
            dialogue.progress("the cloud finds nothing to update in the resources");
            return live;
        }
        if (!follows) {
            dialogue.status(action + "_IN_PROGRESS");
            dialogue.progress("the cloud has accepted the request; deploy again to wait for it");
            return null;
        }
        return watch().finish(action, sent, feed != null ? feed : destination.cloud.events(sent, false), candidate);
    }

    private Watch watch() {
        return new Watch(destination.cloud, dialogue, redactor, choices.timeout());
    }

    private @Nullable Diagnostic obstacle(LiveStack live) {
        if (live.updatable() && !live.isHalted()) {
            return null;
        }
        String history = switch (live.status().split("_", 2)[0]) {
            case "DELETE" -> "its deletion failed";
            case "REVIEW" -> "it holds only a change set";
            case "SUSPEND" -> "it is suspended";
            case "UPDATE" -> "its rollback failed";
            default -> "its creation failed";
        };
        return Diagnostic.of(
                        DeployUnusableStack.RULE,
                        null,
                        "the stack " + live.name() + " is " + live.status() + ": " + history
                                + ", so it cannot be updated")
                .note(live.reason().isBlank() ? null : "the cloud's reason: " + live.reason())
                .note(
                        live.isHalted()
                                ? String.join("; ", destination.cloud.wayOut(live))
                                : "deploy with --recreate deletes it, with whatever it still holds, and creates it again");
    }

    private <T extends @Nullable Object> T placingRefusals(Supplier<T> request) {
        try {
            return request.get();
        } catch (Fault fault) {
            if (fault instanceof StackBusy || !fault.diagnostic().is(DeployRefused.RULE)) {
                throw fault;
            }
            String message = fault.diagnostic().message();
            throw fault.orAt(candidate.submission.addresses().place(candidate.payload.pathIn(message)))
                    .note(
                            message.contains("CREATE_FAILED")
                                    ? "deploy with --recreate deletes the stack, and creates it again"
                                    : null);
        }
    }

    /** {@code base} is the live stack where that is updated, and otherwise null. */
    private Plan plan(@Nullable LiveStack live, @Nullable LiveStack base, Proposal proposal) {
        List<String> notes =
                new ArrayList<>(proposal.notes().stream().map(redactor::apply).toList());
        if (base != null && !proposal.changes() && !choices.force()) {
            return Plan.of(Plan.Action.NONE, notes);
        }
        StackDiff diff = destination.masking(redactor).deployment(base, proposal, candidate.payload, candidate.secrets);
        if (base != null && !proposal.changes()) {
            notes.add("nothing differs, and --force updates the stack all the same");
        } else if (base != null && (base.isFailed() || base.isRolledBack())) {
            notes.add("the stack is " + base.status() + ", so the update also tries again what failed");
        } else if (base != null && diff.isEmpty()) {
            notes.add("what the stack is given differs, but in nothing that reaches a resource");
        }
        return new Plan(
                live == null ? Plan.Action.CREATE : base == null ? Plan.Action.RECREATE : Plan.Action.UPDATE,
                diff,
                proposal.capabilities(),
                notes);
    }
}
