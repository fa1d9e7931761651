package dev.stackc.deploy.session;

import dev.stackc.check.deploy.DeployFailed;
import dev.stackc.check.deploy.DeployTimeout;
import dev.stackc.check.deploy.DeployUnreachable;
import dev.stackc.compiler.Guard;
import dev.stackc.compiler.Redactor;
import dev.stackc.deploy.Backoff;
import dev.stackc.deploy.Cloud;
import dev.stackc.deploy.Deadline;
import dev.stackc.deploy.EventFeed;
import dev.stackc.deploy.LiveStack;
import dev.stackc.deploy.StatusEvent;
import dev.stackc.source.Diagnostic;
import dev.stackc.source.Fault;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Follows one operation to its end, and finds what made it fail. */
final class Watch {
    /** Heat reports a failure for a moment before it starts to roll back. */
    private static final int POLLS_BEFORE_ROLLBACK = 3;

    private static final Pattern NOT_THE_CAUSE = Pattern.compile("(?i)\\b(cancell?ed|aborted)\\W*$");

    private final Cloud cloud;
    private final Dialogue dialogue;
    private final Redactor redactor;
    private final Duration timeout;
    private final List<StatusEvent> failures = new ArrayList<>();
    private final Map<String, String> leftBehind = new LinkedHashMap<>();
    private boolean wasBusy;
    private boolean wasDeleting;
    private String lastOwnEvent = "";

    Watch(Cloud cloud, Dialogue dialogue, Redactor redactor, Duration timeout) {
        this.cloud = cloud;
        this.dialogue = dialogue;
        this.redactor = redactor;
        this.timeout = timeout;
    }

    /** Waits for whatever the stack is busy with, however that ends. */
    void outlast(LiveStack stack) {
        dialogue.progress("the stack " + stack.name() + " is " + stack.status() + "; waiting for it");
        follow(stack, cloud.events(stack, false), now -> true);
    }

    /** The stack of that name once it is at rest, given how it is now; null where there is none. */
    @Nullable
    LiveStack settled(String name, @Nullable LiveStack now) {
        LiveStack live = now;
        while (live != null && live.isBusy()) {
            outlast(live);
            live = cloud.find(name);
        }
        return live;
    }

    /** Waits for the end of a cancellation, and throws where the stack was not brought back. */
    void finishCancelling(LiveStack sent, EventFeed feed) {
        LiveStack end = follow(
                sent, feed, now -> wasBusy || !now.isAsIn(sent) || now.status().equals(lastOwnEvent));
        String status = end == null ? "DELETE_COMPLETE" : end.status();
        dialogue.finished(sent.name(), status);
        if (status.matches("(CREATE|UPDATE)_COMPLETE")) {
            throw DeployFailed.RULE.fault("the stack " + sent.name() + " had finished before it could be stopped");
        }
        if (status.contains("ROLLBACK_FAILED")) {
            throw failure(sent.name(), end, null);
        }
    }

    /**
     * Waits for an operation that we have sent, and throws its failure.
     *
     * @param action "CREATE", "UPDATE" or "DELETE"
     * @param sent the stack as it was before, or as a create gave it
     * @param candidate for finding the failed resource's definition
     * @return null for a stack that the cloud has forgotten
     */
    @Nullable
    LiveStack finish(String action, LiveStack sent, EventFeed feed, @Nullable Candidate candidate) {
        LiveStack end = follow(sent, feed, now -> isOutcome(now, action, sent));
        String status = end == null ? "DELETE_COMPLETE" : end.status();
        dialogue.finished(sent.name(), status);
        if (!status.equals(action + "_COMPLETE")) {
            throw failure(sent.name(), end, candidate);
        }
        List<String> orphans = leftBehind("DELETE_FAILED");
        if (action.equals("UPDATE") && !orphans.isEmpty()) {
            throw DeployFailed.RULE
                    .fault("the stack " + sent.name() + " is updated, but could not delete "
                            + String.join(", ", orphans))
                    .note("that is now outside any stack; delete it with the service's own client");
        }
        return end;
    }

    /** For a while after a request, a stack may still report how its previous operation ended. */
    private boolean isOutcome(LiveStack now, String action, LiveStack sent) {
        // CloudFormation turns a deletion back to the status before it, as where an export is in use.
        boolean turnedBack = wasDeleting && (wasBusy || now.status().equals(lastOwnEvent));
        if (action.equals("DELETE")
                && (turnedBack
                        || (now.status().equals(sent.status()) && !now.reason().equals(sent.reason())))) {
            return true;
        }
        boolean fits = now.status().startsWith(action)
                || (!action.equals("DELETE") && now.status().matches("(ROLLBACK|DELETE)_.*"));
        return fits
                && (action.equals("CREATE")
                        || wasBusy
                        || !now.isAsIn(sent)
                        || now.status().equals(lastOwnEvent));
    }

    private @Nullable LiveStack follow(LiveStack stack, EventFeed feed, Predicate<LiveStack> isOurs) {
        Deadline deadline = new Deadline(timeout);
        Backoff backoff = new Backoff();

        int failedPolls = 0;
        while (true) {
            LiveStack now = poll(stack, feed, deadline);
            if (now == null) {
                return null;
            }
            wasBusy |= now.isBusy();
            wasDeleting |= now.status().equals("DELETE_IN_PROGRESS");
            dialogue.status(now.status());
            boolean mayRollBack = now.rollsBack()
                    && now.status().matches("(CREATE|UPDATE)_FAILED")
                    && ++failedPolls <= POLLS_BEFORE_ROLLBACK;
            if (!now.isBusy() && isOurs.test(now) && !mayRollBack) {
                // The outcome stands even where its last events cannot be had.
                List<Diagnostic> unused = Guard.run(null, () -> report(stack, feed, deadline));
                return now;
            }
            if (deadline.hasPassed()) {
                throw DeployTimeout.RULE
                        .fault("the stack " + stack.name() + " is still " + now.status() + " after "
                                + timeout.toSeconds() + " s")
                        .note("the cloud goes on working; run the same command again to go on waiting");
            }
            backoff.pauseAtMost(deadline.remaining());
        }
    }

    /** A cloud that is throttled or absent is asked again until the deadline. */
    private @Nullable LiveStack poll(LiveStack stack, EventFeed feed, Deadline deadline) {
        Backoff backoff = new Backoff();
        for (boolean told = false; ; told = true) {
            try {
                report(stack, feed, deadline);
                return cloud.refresh(stack);
            } catch (Fault fault) {
                if (!fault.diagnostic().is(DeployUnreachable.RULE)) {
                    throw fault;
                }
                if (deadline.hasPassed()) {
                    throw fault.note("the cloud may go on working; run the same command again to go on waiting");
                }
                if (!told) {
                    dialogue.progress(redactor.apply(fault.diagnostic().message()) + "; still waiting");
                }
                backoff.pauseAtMost(deadline.remaining());
            }
        }
    }

    private List<String> leftBehind(String status) {
        return leftBehind.keySet().stream()
                .filter(resource -> status.equals(leftBehind.get(resource)))
                .toList();
    }

    private void report(LiveStack stack, EventFeed feed, Deadline deadline) {
        for (StatusEvent event : feed.next()) {
            boolean own = event.path().isEmpty();
            lastOwnEvent = own ? event.status() : lastOwnEvent;
            wasDeleting |= own && event.status().equals("DELETE_IN_PROGRESS");
            if (!own && event.status().matches("DELETE_(FAILED|SKIPPED|COMPLETE)")) {
                leftBehind.put(event.resource(), event.status());
            }
            if (event.status().endsWith("_FAILED") || (own && event.status().contains("ROLLBACK_IN_PROGRESS"))) {
                failures.add(event);
            }
            dialogue.event(
                    deadline.elapsed(),
                    new StatusEvent(
                            own
                                    ? List.of(stack.name())
                                    : event.path().stream().map(redactor::apply).toList(),
                            event.status(),
                            redactor.apply(event.reason())));
        }
    }

    private Fault failure(String name, @Nullable LiveStack end, @Nullable Candidate candidate) {
        StatusEvent cause = cause(end == null ? "" : end.reason());
        // Events of a nested stack vanish with it in a rollback, but the reason still spells out the whole path.
        List<String> named = candidate == null ? List.of() : candidate.payload.pathIn(cause.reason());
        List<String> path = leadsTo(cause.path(), named) ? named : cause.path();
        String reason = cause.reason().isBlank()
                ? "the cloud gives no reason"
                : cause.reason().strip();
        String subject = path.isEmpty() ? "the stack " + name : "the resource " + String.join("/", path);
        List<String> retained = candidate == null ? List.of() : leftBehind("DELETE_SKIPPED");
        Fault fault = new Fault(
                        DeployFailed.RULE,
                        candidate == null
                                ? null
                                : candidate.submission.addresses().place(path),
                        subject + " failed: " + reason)
                .note("the stack " + name + " is " + (end == null ? "DELETE_COMPLETE" : end.status()))
                .note(
                        retained.isEmpty()
                                ? null
                                : "the rollback has left " + String.join(", ", retained)
                                        + " behind, as Retain asks; RetainExceptOnCreate would have removed what was new");
        for (String advice : end == null ? List.<String>of() : cloud.wayOut(end)) {
            fault = fault.note(advice);
        }
        return fault;
    }

    /** The first resource that failed by itself, and not because another did or one inside it did. */
    private StatusEvent cause(String stackReason) {
        List<StatusEvent> real = failures.stream()
                .filter(event -> !event.reason().isBlank() || !event.path().isEmpty())
                .filter(event -> !NOT_THE_CAUSE.matcher(event.reason()).find())
                .toList();
        StatusEvent cause = real.isEmpty() ? new StatusEvent(List.of(), "", stackReason) : real.get(0);
        for (StatusEvent event : real) {
            if (leadsTo(cause.path(), event.path())) {
                cause = event;
            }
        }
        return cause;
    }

    private static boolean leadsTo(List<String> outer, List<String> inner) {
        return inner.size() > outer.size() && inner.subList(0, outer.size()).equals(outer);
    }
}
