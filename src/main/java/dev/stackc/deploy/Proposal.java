package dev.stackc.deploy;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One way to send a payload, worked out against the stack as it was.
 *
 * @param before the live stack, with our value for each hidden parameter that is not known to differ
 * @param changes whether sending would change the stack
 * @param effects what the cloud says will happen to resources
 * @param capabilities what the deployment would acknowledge
 * @param notes what the reader of the plan should know about its limits
 */
public record Proposal(
        Snapshot before,
        boolean changes,
        List<Effect> effects,
        List<String> capabilities,
        List<String> notes,
        Sender sender) {

    /** Starts the operation. */
    public interface Sender {
        /** Returns the stack, or null where the cloud finds nothing to do. */
        @Nullable
        LiveStack send();
    }
}
