package dev.stackc.deploy.session;

import dev.stackc.check.deploy.DeployFailed;
import dev.stackc.check.deploy.DeployTimeout;
import dev.stackc.deploy.Backoff;
import dev.stackc.deploy.Cloud;
import dev.stackc.deploy.Deadline;
import dev.stackc.deploy.EventFeed;
import dev.stackc.deploy.LiveStack;
import dev.stackc.deploy.Payload;
import dev.stackc.deploy.StatusEvent;
import dev.stackc.source.Fault;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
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
    private final Redaction redaction;
    private final Duration timeout;
    private final List<StatusEvent> failures = new ArrayList<>();
    private boolean wasBusy;
    private String lastOwnEvent = "";

    Watch(Cloud cloud, Dialogue dialogue, Redaction redaction, Duration timeout) {
        this.cloud = cloud;
        this.dialogue = dialogue;
        this.redaction = redaction;
        this.timeout = timeout;
    }

    /** Waits for whatever the stack is busy with, however that ends. */
    void outlast(LiveStack stack) {
        dialogue.progress("the stack " + stack.name() + " is " + stack.status() + "; waiting for it");
        follow(stack, cloud.events(stack, false), now -> true);
    }

    /**
     * Waits for an operation that we have sent, and throws its failure.
     *
     * @param action "CREATE", "UPDATE" or "DELETE"
     * @param sent the stack as it was before, or as a create gave it
     * @param payload for finding the failed resource's definition
     * @return null for a stack that the cloud has forgotten
     */
    @Nullable
    LiveStack finish(String action, LiveStack sent, EventFeed feed, @Nullable Payload payload) {
        LiveStack end = follow(sent, feed, now -> isOutcome(now, action, sent));
        String status = end == null ? "DELETE_COMPLETE" : end.status();
        dialogue.finished(sent.name(), status);
        if (!status.equals(action + "_COMPLETE")) {
            throw failure(sent.name(), status, end == null ? "" : end.reason(), payload);
        }
        return end;
    }

    /** For a while after a request, a stack may still report how its previous operation ended. */
    private boolean isOutcome(LiveStack now, String action, LiveStack sent) {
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
            report(stack, feed, deadline);
            LiveStack now = cloud.refresh(stack);
            if (now == null) {
                return null;
            }
            wasBusy |= now.isBusy();
            dialogue.status(now.status());
            boolean mayRollBack = now.rollsBack()
                    && now.status().matches("(CREATE|UPDATE)_FAILED")
                    && ++failedPolls <= POLLS_BEFORE_ROLLBACK;
            if (!now.isBusy() && isOurs.test(now) && !mayRollBack) {
                report(stack, feed, deadline);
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

    private void report(LiveStack stack, EventFeed feed, Deadline deadline) {
        for (StatusEvent event : feed.next()) {
            boolean own = event.path().isEmpty();
            lastOwnEvent = own ? event.status() : lastOwnEvent;
            if (event.status().endsWith("_FAILED") || (own && event.status().contains("ROLLBACK_IN_PROGRESS"))) {
                failures.add(event);
            }
            dialogue.event(
                    deadline.elapsed(),
                    new StatusEvent(
                            own
                                    ? List.of(stack.name())
                                    : event.path().stream()
                                            .map(redaction::apply)
                                            .toList(),
                            event.status(),
                            redaction.apply(event.reason())));
        }
    }

    private Fault failure(String name, String status, String stackReason, @Nullable Payload payload) {
        StatusEvent cause = cause(stackReason);
        // Events of a nested stack vanish with it in a rollback, but the reason still spells out the whole path.
        List<String> named = payload == null ? List.of() : payload.pathIn(cause.reason());
        List<String> path = leadsTo(cause.path(), named) ? named : cause.path();
        String reason = cause.reason().isBlank()
                ? "the cloud gives no reason"
                : cause.reason().strip();
        String subject = path.isEmpty() ? "the stack " + name : "the resource " + String.join("/", path);
        return new Fault(
                        DeployFailed.RULE,
                        payload == null ? null : payload.locate(path),
                        subject + " failed: " + reason)
                .note("the stack " + name + " is " + status);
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
