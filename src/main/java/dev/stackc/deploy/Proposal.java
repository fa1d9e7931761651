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
 * @param steps the operations to make, one after the other
 */
public record Proposal(
        Snapshot before,
        boolean changes,
        List<Effect> effects,
        List<String> capabilities,
        List<String> notes,
        List<Sender> steps) {

    /** Starts the operation. */
    public interface Sender {
        /** Takes the stack as it is now, if it exists. Returns it, or null where there is no operation to wait for. */
        @Nullable
        LiveStack send(@Nullable LiveStack live);
    }
}
