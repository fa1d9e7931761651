package dev.stackc.deploy.session;

import dev.stackc.check.deploy.DeployDeclined;
import dev.stackc.deploy.Cloud;
import dev.stackc.deploy.EventFeed;
import dev.stackc.deploy.LiveStack;
import dev.stackc.deploy.Snapshot;
import dev.stackc.deploy.StackBusy;
import dev.stackc.review.diff.StackDiff;
import java.util.List;
import java.util.Set;

/** Deletes one live stack. */
record Deletion(Destination destination, Choices choices, Dialogue dialogue, Redaction redaction) {
    void run() {
        Cloud cloud = destination.cloud;
        LiveStack live = cloud.find(destination.name);
        if (live == null) {
            dialogue.show(new Plan(
                    Plan.Action.NONE,
                    new StackDiff(List.of(), Set.of()),
                    List.of(),
                    List.of("there is no stack " + destination.name + " to delete")));
            return;
        }
        destination.requireOwn(live, choices.adopt());
        dialogue.status(live.status());
        if (live.status().equals("DELETE_IN_PROGRESS")) {
            finish(live, cloud.events(live, false));
            return;
        }
        Snapshot held = live.status().startsWith("REVIEW") ? Snapshot.empty() : cloud.snapshot(live);
        dialogue.show(new Plan(
                Plan.Action.DELETE,
                new MaskedDiff(destination.kind, redaction).deletion(live, held),
                List.of(),
                List.of()));
        if (!dialogue.confirm("Delete " + destination.describe() + "?")) {
            throw DeployDeclined.RULE.fault("the answer was not yes, so nothing was deleted");
        }
        try {
            start(live);
        } catch (StackBusy busy) {
            watch().outlast(live);
            LiveStack settled = cloud.refresh(live);
            if (settled != null) {
                start(settled);
            }
        }
    }

    private void start(LiveStack live) {
        EventFeed feed = destination.cloud.events(live, true);
        destination.cloud.delete(live);
        finish(live, feed);
    }

    private void finish(LiveStack live, EventFeed feed) {
        if (choices.follow()) {
            watch().finish("DELETE", live, feed, null);
        } else {
            dialogue.status("DELETE_IN_PROGRESS");
            dialogue.progress("the cloud has accepted the request; delete again to wait for it");
        }
    }

    private Watch watch() {
        return new Watch(destination.cloud, dialogue, redaction, choices.timeout());
    }
}
