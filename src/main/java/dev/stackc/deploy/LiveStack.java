package dev.stackc.deploy;

import java.util.Map;

/**
 * A stack as the cloud reported it at one moment.
 *
 * @param status such as {@code UPDATE_IN_PROGRESS}; both clouds use this form
 * @param updated the time of its last change, in any form; only compared
 * @param tags a Heat tag is split at its first "=", and has an empty value without one
 * @param updatable false where a failure has left it good only for deleting
 * @param rollsBack whether a failed status may be only the step before a rollback
 */
public record LiveStack(
        String name,
        String id,
        String status,
        String reason,
        String updated,
        Map<String, String> tags,
        boolean updatable,
        boolean rollsBack) {

    public boolean isBusy() {
        // A stack in review waits for somebody to execute a change set, which may never happen.
        return status.endsWith("_IN_PROGRESS") && !status.startsWith("REVIEW_");
    }

    public boolean isFailed() {
        return status.endsWith("_FAILED");
    }

    /** Whether the stack holds its earlier definition, under the tags of the update that failed. */
    public boolean isRolledBack() {
        return status.startsWith("ROLLBACK");
    }

    /** Whether nothing has happened to the stack since an earlier report. */
    public boolean isAsIn(LiveStack earlier) {
        return id.equals(earlier.id) && status.equals(earlier.status) && updated.equals(earlier.updated);
    }
}
