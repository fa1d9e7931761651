package dev.stackc.deploy.session;

import dev.stackc.check.Kind;
import dev.stackc.compiler.Redactor;
import dev.stackc.deploy.Backoff;
import dev.stackc.deploy.EventFeed;
import dev.stackc.deploy.LiveStack;
import dev.stackc.deploy.Orphans;
import dev.stackc.deploy.Snapshot;
import dev.stackc.deploy.StackBusy;
import dev.stackc.source.Fault;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Deletes one live stack. */
record Deletion(
        Destination destination,
        @Nullable LiveStack live,
        Orphans orphans,
        Choices choices,
        Dialogue dialogue,
        Redactor redactor) {
    /** Heat's last step, which a Keystone that is busy with other deletions can fail. */
    private static final Pattern ONLY_KEYSTONE_FAILED =
            Pattern.compile("^the stack \\S+ failed: Error deleting (project|trust)");

    Plan plan() {
        if (live == null) {
            return Plan.of(Plan.Action.NONE, List.of("there is no stack " + destination.name + " to delete"));
        }
        destination.requireOwn(live, choices.adopt());
        dialogue.status(live.status());
        if (!orphans.equals(Orphans.NONE)
                && (destination.kind == Kind.HEAT || !live.status().equals("DELETE_FAILED"))) {
            throw Fault.usage("--retain and --force are for a CloudFormation stack that is DELETE_FAILED, and "
                    + destination.name + " is not");
        }
        if (live.status().equals("DELETE_IN_PROGRESS")) {
            return Plan.of(Plan.Action.NONE, List.of("the stack is being deleted already"));
        }
        Snapshot held = live.status().startsWith("REVIEW") ? Snapshot.empty() : destination.cloud.snapshot(live);
        List<String> notes = new ArrayList<>();
        orphans.named().forEach(name -> notes.add(name + " is left behind, outside any stack"));
        if (orphans.any()) {
            notes.add("whatever cannot be deleted is left behind, outside any stack");
        }
        return new Plan(Plan.Action.DELETE, destination.masking(redactor).deletion(live, held), List.of(), notes);
    }

    void run() {
        if (live == null) {
            return;
        }
        if (live.status().equals("DELETE_IN_PROGRESS")) {
            finish(live, destination.cloud.events(live, false));
            return;
        }
        Backoff backoff = new Backoff();
        LiveStack stack = live;
        for (int attempt = 1; stack != null; attempt++) {
            try {
                start(stack);
                return;
            } catch (Fault fault) {
                boolean busy = fault instanceof StackBusy;
                if (attempt == Backoff.ATTEMPTS
                        || !(busy
                                || ONLY_KEYSTONE_FAILED
                                        .matcher(fault.diagnostic().message())
                                        .find())) {
                    throw fault;
                }
                if (busy) {
                    watch().outlast(stack);
                } else {
                    dialogue.progress("the resources are gone, but Keystone has failed; deleting again");
                    backoff.pause();
                }
                stack = destination.cloud.refresh(stack);
            }
        }
    }

    private void start(LiveStack stack) {
        EventFeed feed = destination.cloud.events(stack, true);
        dialogue.sending();
        destination.cloud.delete(stack, orphans);
        finish(stack, feed);
    }

    private void finish(LiveStack stack, EventFeed feed) {
        if (choices.follow()) {
            watch().finish("DELETE", stack, feed, null);
        } else {
            dialogue.status("DELETE_IN_PROGRESS");
            dialogue.progress("the cloud has accepted the request; delete again to wait for it");
        }
    }

    private Watch watch() {
        return new Watch(destination.cloud, dialogue, redactor, choices.timeout());
    }
}
