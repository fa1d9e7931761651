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
 * @param timeoutMinutes after which Heat fails an operation; 0 where the stack has no limit of its own
 */
public record LiveStack(
        String name,
        String id,
        String status,
        String reason,
        String updated,
        Map<String, String> tags,
        boolean updatable,
        boolean rollsBack,
        int timeoutMinutes) {
    /** A stack whose creation the cloud has just accepted. */
    public static LiveStack accepted(String name, String id, Map<String, String> tags) {
        return new LiveStack(name, id, "CREATE_IN_PROGRESS", "", "", tags, true, false, 0);
    }

    /** Whether it refuses updates until somebody has resumed it, or finished its rollback. */
    public boolean isHalted() {
        return status.matches("SUSPEND_(COMPLETE|FAILED)|UPDATE_ROLLBACK_FAILED");
    }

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
