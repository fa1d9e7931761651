package dev.stackc.deploy.session;

import java.time.Duration;

/**
 * The switches of the commands that touch a cloud.
 *
 * @param adopt take over a stack that is untagged, or belongs to another target or project
 * @param force update a stack that has not changed
 * @param recreate delete a stack that a failure has left unusable, and create it again
 * @param repair also put back what has drifted
 * @param follow wait until the operation ends
 * @param waitFor then go through {@code wait_for}
 * @param save write the files of the inputs that read the outputs
 * @param timeout the longest wait for one operation
 */
public record Choices(
        boolean adopt,
        boolean force,
        boolean recreate,
        boolean repair,
        boolean follow,
        boolean waitFor,
        boolean save,
        Duration timeout) {
    /** For a target that another has to wait for. */
    public Choices following() {
        return new Choices(adopt, force, recreate, repair, true, waitFor && follow, save, timeout);
    }
}
