package dev.stackc.deploy.session;

import java.time.Duration;

/**
 * The switches of the commands that touch a cloud.
 *
 * @param adopt take over a stack that is untagged or belongs to another target
 * @param force update a stack that has not changed
 * @param recreate delete a stack that a failure has left unusable, and create it again
 * @param follow wait until the operation ends
 * @param waitFor then go through {@code wait_for}
 * @param timeout the longest wait for one operation
 */
public record Choices(
        boolean adopt, boolean force, boolean recreate, boolean follow, boolean waitFor, Duration timeout) {}
