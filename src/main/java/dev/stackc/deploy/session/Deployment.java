package dev.stackc.deploy.session;

import dev.stackc.check.deploy.DeployDeclined;
import dev.stackc.check.deploy.DeployRefused;
import dev.stackc.check.deploy.DeployUnusableStack;
import dev.stackc.deploy.Backoff;
import dev.stackc.deploy.EventFeed;
import dev.stackc.deploy.LiveStack;
import dev.stackc.deploy.Proposal;
import dev.stackc.deploy.StackBusy;
import dev.stackc.review.diff.StackDiff;
import dev.stackc.source.Diagnostic;
import dev.stackc.source.Fault;
import dev.stackc.source.Severity;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Brings one live stack to what a candidate says, or only shows what that would take. */
record Deployment(
        Destination destination, Candidate candidate, Choices choices, Dialogue dialogue, Redaction redaction) {

    /** How often to plan again after losing to somebody else's change. */
    private static final int ROUNDS = 8;

    void plan() {
        LiveStack live = destination.cloud.find(destination.name);
        List<Diagnostic> obstacles = Stream.of(
                        candidate.brokenLock(), live == null ? null : destination.foreign(live), unusable(live))
                .filter(Objects::nonNull)
                .map(obstacle -> obstacle.withSeverity(Severity.WARNING))
                .toList();
        dialogue.accept(obstacles);
        if (live != null && live.isBusy()) {
            live = settled(live);
        }
        dialogue.show(plan(live, propose(live)));
    }

    /** Returns the stack, or null where the operation was only started. */
    @Nullable
    LiveStack deploy() {
        Backoff backoff = new Backoff();
        for (int round = 1; ; round++) {
            try {
                return attempt();
            } catch (StackBusy busy) {
                if (round == ROUNDS) {
                    throw busy;
                }
                dialogue.progress(redaction.apply(busy.diagnostic().message()) + "; planning again");
                backoff.pause();
            }
        }
    }

    private @Nullable LiveStack attempt() {
        LiveStack live = destination.cloud.find(destination.name);
        if (live != null && live.isBusy()) {
            destination.requireOwn(live, choices.adopt());
            live = settled(live);
        }
        if (live != null) {
            destination.requireOwn(live, choices.adopt());
        }
        Diagnostic unusable = unusable(live);
        if (unusable != null && !choices.recreate()) {
            throw new Fault(unusable);
        }
        Proposal proposal = propose(live);
        Plan plan = plan(live, proposal);
        dialogue.show(plan);
        if (plan.action() == Plan.Action.NONE) {
            return live;
        }
        String verb = plan.action() == Plan.Action.RECREATE
                ? "Delete and create again"
                : plan.action() == Plan.Action.CREATE ? "Create" : "Update";
        if (!dialogue.confirm(verb + " " + destination.describe() + "?")) {
            throw DeployDeclined.RULE.fault("the answer was not yes, so nothing was changed");
        }
        // Heat takes an update of a busy stack, and the question may have stood for hours.
        LiveStack now = live == null ? null : destination.cloud.refresh(live);
        if (live != null && (now == null || !now.isAsIn(live))) {
            throw new StackBusy("the stack " + destination.name + " has changed since the plan was made");
        }
        if (live != null && plan.action() == Plan.Action.RECREATE) {
            EventFeed feed = destination.cloud.events(live, true);
            destination.cloud.delete(live);
            watch().finish("DELETE", live, feed, null);
        }
        return send(plan.action() == Plan.Action.UPDATE ? live : null, proposal);
    }

    private @Nullable LiveStack send(@Nullable LiveStack live, Proposal proposal) {
        EventFeed feed = live == null ? null : destination.cloud.events(live, true);
        LiveStack sent = placingRefusals(proposal.sender()::send);
        String action = live == null ? "CREATE" : "UPDATE";
        if (sent == null) {
            dialogue.progress("the cloud finds nothing to update");
            return live;
        }
        if (!choices.follow()) {
            dialogue.status(action + "_IN_PROGRESS");
            dialogue.progress("the cloud has accepted the request; deploy again to wait for it");
            return null;
        }
        return watch().finish(
                        action, sent, feed != null ? feed : destination.cloud.events(sent, false), candidate.payload);
    }

    private Watch watch() {
        return new Watch(destination.cloud, dialogue, redaction, choices.timeout());
    }

    private @Nullable LiveStack settled(LiveStack busy) {
        LiveStack live = busy;
        while (live != null && live.isBusy()) {
            watch().outlast(live);
            live = destination.cloud.find(destination.name);
        }
        return live;
    }

    private @Nullable Diagnostic unusable(@Nullable LiveStack live) {
        if (live == null || live.updatable()) {
            return null;
        }
        String history = live.status().startsWith("DELETE")
                ? "its deletion failed"
                : live.status().startsWith("REVIEW") ? "it holds only a change set" : "its creation failed";
        return Diagnostic.of(
                        DeployUnusableStack.RULE,
                        null,
                        "the stack " + live.name() + " is " + live.status() + ": " + history
                                + ", so it cannot be updated")
                .note(live.reason().isBlank() ? null : "the cloud's reason: " + redaction.apply(live.reason()))
                .note("deploy with --recreate deletes it, with whatever it still holds, and creates it again");
    }

    private Proposal propose(@Nullable LiveStack live) {
        LiveStack base = live != null && live.updatable() ? live : null;
        return placingRefusals(() -> candidate.payload.propose(base, candidate.marks()));
    }

    private <T extends @Nullable Object> T placingRefusals(Supplier<T> request) {
        try {
            return request.get();
        } catch (Fault fault) {
            if (fault instanceof StackBusy || !fault.diagnostic().is(DeployRefused.RULE)) {
                throw fault;
            }
            throw fault.orAt(candidate.payload.locate(
                    candidate.payload.pathIn(fault.diagnostic().message())));
        }
    }

    private Plan plan(@Nullable LiveStack live, Proposal proposal) {
        boolean fresh = live == null || !live.updatable();
        List<String> notes =
                new ArrayList<>(proposal.notes().stream().map(redaction::apply).toList());
        if (live != null) {
            dialogue.status(live.status());
        }
        if (!fresh && !proposal.changes()) {
            return new Plan(
                    choices.force() ? Plan.Action.UPDATE : Plan.Action.NONE,
                    new StackDiff(List.of(), Set.of()),
                    choices.force() ? proposal.capabilities() : List.of(),
                    choices.force()
                            ? List.of("nothing differs, and --force updates the stack all the same")
                            : List.of());
        }
        StackDiff diff =
                new MaskedDiff(destination.kind, redaction).deployment(fresh ? null : live, proposal, candidate);
        if (live != null && !fresh && (live.isFailed() || live.isRolledBack())) {
            notes.add("the stack is " + live.status() + ", so the update also tries again what failed");
        } else if (!fresh && diff.isEmpty()) {
            notes.add("what the stack is given differs, but in nothing that reaches a resource");
        }
        return new Plan(
                live == null ? Plan.Action.CREATE : fresh ? Plan.Action.RECREATE : Plan.Action.UPDATE,
                diff,
                proposal.capabilities(),
                notes);
    }
}
