package dev.stackc.deploy.session;

import dev.stackc.review.diff.Change;
import dev.stackc.review.diff.StackDiff;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Stream;

/**
 * What a deployment or a deletion would do, with every secret masked.
 *
 * @param capabilities what CloudFormation would be told is acknowledged
 */
public record Plan(Action action, StackDiff diff, List<String> capabilities, List<String> notes) {
    /** One that changes no resource that it could name. */
    static Plan of(Action action, List<String> notes) {
        return new Plan(action, new StackDiff(List.of(), List.of(), Set.of()), List.of(), notes);
    }

    Plan withNote(String note) {
        return new Plan(
                action,
                diff,
                capabilities,
                Stream.concat(notes.stream(), Stream.of(note)).toList());
    }

    /** The resources whose data is lost, or may be. */
    public List<String> losses() {
        return diff.changes().stream()
                .filter(change -> !change.loses().isEmpty())
                .map(Change::name)
                .toList();
    }

    /** Whether both do the same to the same things, whatever the values. */
    public boolean isLike(Plan other) {
        return action == other.action && headings().equals(other.headings());
    }

    private List<String> headings() {
        return diff.changes().stream()
                .map(change -> change.section() + " " + change.name() + " " + change.action())
                .toList();
    }
    /** What happens to the stack as a whole. */
    public enum Action {
        NONE,
        CREATE,
        UPDATE,
        RECREATE,
        DELETE,
        /** It cannot be worked out before another target is deployed. */
        PENDING;

        public String label() {
            return name().toLowerCase(Locale.ROOT);
        }
    }
}
