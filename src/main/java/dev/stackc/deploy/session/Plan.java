package dev.stackc.deploy.session;

import dev.stackc.review.diff.StackDiff;
import java.util.List;
import java.util.Locale;

/**
 * What a deployment or a deletion would do, with every secret masked.
 *
 * @param capabilities what CloudFormation would be told is acknowledged
 */
public record Plan(Action action, StackDiff diff, List<String> capabilities, List<String> notes) {
    /** What happens to the stack as a whole. */
    public enum Action {
        NONE,
        CREATE,
        UPDATE,
        RECREATE,
        DELETE;

        public String label() {
            return name().toLowerCase(Locale.ROOT);
        }
    }
}
