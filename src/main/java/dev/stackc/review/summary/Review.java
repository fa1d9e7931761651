package dev.stackc.review.summary;

import dev.stackc.review.cause.Cause;
import dev.stackc.review.diff.Change;
import dev.stackc.source.Diagnostic;
import dev.stackc.source.Wording;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A pull request as a reviewer needs it. Every text in it is safe to show: no secret and no hidden value is left.
 *
 * @param base what the project is compared with
 * @param knowsSources whether the base has sources, so that edits and new faults can be told from the rest
 * @param oldFaults the number of faults that the base has too
 */
public record Review(
        String base,
        boolean knowsSources,
        List<Reviewed> targets,
        List<Item> items,
        List<Finding> findings,
        int oldFaults,
        List<String> notes) {
    /**
     * One target.
     *
     * @param status "unchanged", "changed", "added", "removed" or {@link #NOT_COMPARED}
     * @param problem why it could not be compared; empty where it was
     */
    public record Reviewed(String name, String status, String problem) {
        public static final String NOT_COMPARED = "not compared";
    }

    /**
     * A change, once for all the targets that it is the same in.
     *
     * @param id a number that is its own within the review
     * @param change null for a file that is no part of a stack
     * @param names by target, the resources, the entry or the file that it befalls
     * @param details the changed values of the first of them, or a file's hunks, as lines of a diff
     */
    public record Item(
            int id,
            Change.Action action,
            @Nullable Change change,
            Map<String, List<String>> names,
            String details,
            List<String> ports,
            List<String> permissions,
            List<Citation> causes) {
        public String title() {
            return names.values().iterator().next().get(0);
        }

        /** The names other than the title. */
        public List<String> likewise() {
            return names.values().stream()
                    .flatMap(List::stream)
                    .distinct()
                    .skip(1)
                    .toList();
        }

        /** How many more there are over all targets, where they have other names than the title. */
        public int alike() {
            return likewise().isEmpty() ? 0 : count() - 1;
        }

        public List<String> targets() {
            return List.copyOf(names.keySet());
        }

        /** How often it happens, over all targets. */
        public int count() {
            return names.values().stream().mapToInt(List::size).sum();
        }

        public String type() {
            return change == null ? "file" : change.type();
        }

        public String note() {
            return change == null ? "" : Objects.requireNonNullElse(change.note(), "");
        }
    }

    /**
     * A cause as it is shown.
     *
     * @param text the line itself; empty where it is withheld
     */
    public record Citation(Cause.Role role, String file, int line, String text) {
        public String place() {
            return file + ":" + line;
        }

        /** The words before its place. */
        public String lead() {
            return switch (role) {
                case EDITED -> "edited at";
                case DELETED -> "deleted from";
                case WRITTEN -> "written at";
            };
        }
    }

    /** A fault or a policy's finding that the base does not have. */
    public record Finding(Diagnostic diagnostic, List<String> targets) {
        /** Empty where no file is to blame. */
        public String place() {
            return diagnostic.span() == null ? "" : diagnostic.span().location();
        }
    }

    public List<Reviewed> withStatus(String status) {
        return targets.stream().filter(target -> target.status().equals(status)).toList();
    }

    public String oldFaultsNote() {
        return "Not listed: " + Wording.count(oldFaults, "fault") + " that the base has too.";
    }

    /** Such as "3 changes in 2 of 9 targets". */
    public String extent() {
        int changed = targets.size()
                - withStatus("unchanged").size()
                - withStatus(Reviewed.NOT_COMPARED).size();
        return (items.isEmpty() ? "no changes" : Wording.count(items.size(), "change")) + " in "
                + (changed == 0 || changed == targets.size() ? "" : changed + " of ")
                + Wording.count(targets.size(), "target");
    }
}
